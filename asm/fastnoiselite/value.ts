// Twin of src/fastnoiselite/kernels/value.ts.
import { add, hermite, lerp, mul, sub } from "./arithmetic";
import { enterCell, floorLabel, isNewCell2, isNewCell3, offsetAlong, seeds } from "./cell";
import { moved, PRIME_X, PRIME_Y, PRIME_Z, primed, valueAt } from "./hash";
import { AXIS, CORNERS, LATTICE, OCTAVE } from "./memory";

/** An edge along x is kept as its first value and its rise, which is half of a `lerp`. */
@inline function fetchEdge(slot: usize, row: v128, left: v128): void {
  const first = valueAt(v128.xor(row, left));
  v128.store(slot, first);
  v128.store(slot, sub(valueAt(v128.xor(row, moved(left, 1, PRIME_X))), first), 16);
}

@inline function fetchSquare(slot: usize, plane: v128, left: v128, top: v128): void {
  fetchEdge(slot, v128.xor(plane, top), left);
  fetchEdge(slot + 32, v128.xor(plane, moved(top, 1, PRIME_Y)), left);
}

@inline function edge(slot: usize, fadeX: v128): v128 {
  return add(v128.load(slot), mul(fadeX, v128.load(slot, 16)));
}

@inline function square(slot: usize, fadeX: v128, fadeY: v128): v128 {
  return lerp(edge(slot, fadeX), edge(slot + 32, fadeX), fadeY);
}

export function value2(count: i32): void {
  let at = 0;
  do {
    const x = v128.load(at, LATTICE);
    const y = v128.load(at, LATTICE + AXIS);
    if (isNewCell2(floorLabel(x), floorLabel(y))) {
      fetchSquare(CORNERS, seeds(), primed(enterCell(0, x), PRIME_X), primed(enterCell(1, y), PRIME_Y));
    }
    v128.store(at, square(CORNERS, hermite(offsetAlong(0, x)), hermite(offsetAlong(1, y))), OCTAVE);
  } while ((at += 16) < 4 * count);
}

export function value3(count: i32): void {
  let at = 0;
  do {
    const x = v128.load(at, LATTICE);
    const y = v128.load(at, LATTICE + AXIS);
    const z = v128.load(at, LATTICE + 2 * AXIS);
    if (isNewCell3(floorLabel(x), floorLabel(y), floorLabel(z))) {
      const left = primed(enterCell(0, x), PRIME_X);
      const top = primed(enterCell(1, y), PRIME_Y);
      const front = primed(enterCell(2, z), PRIME_Z);
      fetchSquare(CORNERS, v128.xor(seeds(), front), left, top);
      fetchSquare(CORNERS + 64, v128.xor(seeds(), moved(front, 1, PRIME_Z)), left, top);
    }
    const fadeX = hermite(offsetAlong(0, x));
    const fadeY = hermite(offsetAlong(1, y));
    const fadeZ = hermite(offsetAlong(2, z));
    v128.store(at, lerp(square(CORNERS, fadeX, fadeY), square(CORNERS + 64, fadeX, fadeY), fadeZ), OCTAVE);
  } while ((at += 16) < 4 * count);
}
