// Twin of src/fastnoiselite/kernels/warp-grid.ts. Each pass adds `amplitude` times its push to WARPED.
import { add, hermite, lerp, scale } from "./arithmetic";
import { enterCell, floorLabel, isNewCell2, isNewCell3, offsetAlong, seeds } from "./cell";
import { fetchDirection2, fetchDirection3, hash, keyOf, moved, PRIME_X, PRIME_Y, PRIME_Z, primed } from "./hash";
import { AXIS, CORNERS, LATTICE, WARPED } from "./memory";

/** Directions wait in CORNERS, x fastest. */
const CORNER: i32 = 48;

@inline export function displace(at: i32, axis: i32, push: v128, amplitude: f32): void {
  const address = WARPED + axis * AXIS + at;
  v128.store(address, add(v128.load(address), scale(push, amplitude)));
}

@inline function square(first: i32, axis: i32, fadeX: v128, fadeY: v128): v128 {
  const slot = CORNERS + first * CORNER + 16 * axis;
  const low = lerp(v128.load(slot), v128.load(slot, CORNER), fadeX);
  return lerp(low, lerp(v128.load(slot, 2 * CORNER), v128.load(slot, 3 * CORNER), fadeX), fadeY);
}

@inline function cornerKey(corner: i32, plane: v128, left: v128, top: v128): v128 {
  return keyOf(plane, moved(left, corner & 1, PRIME_X), moved(top, (corner >> 1) & 1, PRIME_Y));
}

export function gridWarp2(count: i32, amplitude: f32): void {
  let at = 0;
  do {
    const x = v128.load(at, LATTICE);
    const y = v128.load(at, LATTICE + AXIS);
    if (isNewCell2(floorLabel(x), floorLabel(y))) {
      const left = primed(enterCell(0, x), PRIME_X);
      const top = primed(enterCell(1, y), PRIME_Y);
      for (let corner = 0; corner < 4; corner++) {
        fetchDirection2(CORNERS + corner * CORNER, hash(cornerKey(corner, seeds(), left, top)));
      }
    }
    const fadeX = hermite(offsetAlong(0, x));
    const fadeY = hermite(offsetAlong(1, y));
    displace(at, 0, square(0, 0, fadeX, fadeY), amplitude);
    displace(at, 1, square(0, 1, fadeX, fadeY), amplitude);
  } while ((at += 16) < 4 * count);
}

export function gridWarp3(count: i32, amplitude: f32): void {
  let at = 0;
  do {
    const x = v128.load(at, LATTICE);
    const y = v128.load(at, LATTICE + AXIS);
    const z = v128.load(at, LATTICE + 2 * AXIS);
    if (isNewCell3(floorLabel(x), floorLabel(y), floorLabel(z))) {
      const left = primed(enterCell(0, x), PRIME_X);
      const top = primed(enterCell(1, y), PRIME_Y);
      const front = primed(enterCell(2, z), PRIME_Z);
      for (let corner = 0; corner < 8; corner++) {
        const plane = v128.xor(seeds(), moved(front, corner >> 2, PRIME_Z));
        fetchDirection3(CORNERS + corner * CORNER, hash(cornerKey(corner, plane, left, top)));
      }
    }
    const fadeX = hermite(offsetAlong(0, x));
    const fadeY = hermite(offsetAlong(1, y));
    const fadeZ = hermite(offsetAlong(2, z));
    for (let axis = 0; axis < 3; axis++) {
      displace(at, axis, lerp(square(0, axis, fadeX, fadeY), square(4, axis, fadeX, fadeY), fadeZ), amplitude);
    }
  } while ((at += 16) < 4 * count);
}
