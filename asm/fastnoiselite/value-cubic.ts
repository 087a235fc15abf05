// Twin of src/fastnoiselite/kernels/value-cubic.ts.
import { add, mul, scale, sub } from "./arithmetic";
import { enterCell, floorLabel, isNewCell2, isNewCell3, offsetAlong, seeds } from "./cell";
import { moved, PRIME_X, PRIME_Y, PRIME_Z, primed, valueAt } from "./hash";
import { AXIS, CORNERS, LATTICE, OCTAVE } from "./memory";

const SCALE_2D: f32 = <f32>1 / <f32>2.25;
const SCALE_3D: f32 = <f32>1 / <f32>3.375;

/** A row along x is kept as the four coefficients of its cubic. */
const ROW: i32 = 64;
const PATCH: i32 = 4 * ROW;
const SPARE_ROW: usize = CORNERS + 4 * PATCH;

@inline function fitCubic(slot: usize, a: v128, b: v128, c: v128, d: v128): void {
  const fall = sub(a, b);
  const bend = sub(sub(d, c), fall);
  v128.store(slot, bend);
  v128.store(slot, sub(fall, bend), 16);
  v128.store(slot, sub(c, a), 32);
  v128.store(slot, b, 48);
}

@inline function evaluate(slot: usize, t: v128): v128 {
  const square = mul(t, t);
  const curve = add(mul(mul(square, t), v128.load(slot)), mul(square, v128.load(slot, 16)));
  return add(add(curve, mul(t, v128.load(slot, 32))), v128.load(slot, 48));
}

@inline function cubic(a: v128, b: v128, c: v128, d: v128, t: v128): v128 {
  fitCubic(SPARE_ROW, a, b, c, d);
  return evaluate(SPARE_ROW, t);
}

@inline function fetchPatch(slot: usize, plane: v128, left: v128, top: v128): void {
  for (let j = 0; j < 4; j++) {
    const row = v128.xor(plane, moved(top, j - 1, PRIME_Y));
    fitCubic(
      slot + j * ROW,
      valueAt(v128.xor(row, moved(left, -1, PRIME_X))),
      valueAt(v128.xor(row, left)),
      valueAt(v128.xor(row, moved(left, 1, PRIME_X))),
      valueAt(v128.xor(row, moved(left, 2, PRIME_X))),
    );
  }
}

@inline function patch(slot: usize, dx: v128, dy: v128): v128 {
  return cubic(
    evaluate(slot, dx),
    evaluate(slot + ROW, dx),
    evaluate(slot + 2 * ROW, dx),
    evaluate(slot + 3 * ROW, dx),
    dy,
  );
}

export function valueCubic2(count: i32): void {
  let at = 0;
  do {
    const x = v128.load(at, LATTICE);
    const y = v128.load(at, LATTICE + AXIS);
    if (isNewCell2(floorLabel(x), floorLabel(y))) {
      fetchPatch(CORNERS, seeds(), primed(enterCell(0, x), PRIME_X), primed(enterCell(1, y), PRIME_Y));
    }
    v128.store(at, scale(patch(CORNERS, offsetAlong(0, x), offsetAlong(1, y)), SCALE_2D), OCTAVE);
  } while ((at += 16) < 4 * count);
}

export function valueCubic3(count: i32): void {
  let at = 0;
  do {
    const x = v128.load(at, LATTICE);
    const y = v128.load(at, LATTICE + AXIS);
    const z = v128.load(at, LATTICE + 2 * AXIS);
    if (isNewCell3(floorLabel(x), floorLabel(y), floorLabel(z))) {
      const left = primed(enterCell(0, x), PRIME_X);
      const top = primed(enterCell(1, y), PRIME_Y);
      const front = primed(enterCell(2, z), PRIME_Z);
      for (let k = 0; k < 4; k++) {
        fetchPatch(CORNERS + k * PATCH, v128.xor(seeds(), moved(front, k - 1, PRIME_Z)), left, top);
      }
    }
    const dx = offsetAlong(0, x);
    const dy = offsetAlong(1, y);
    const blended = cubic(
      patch(CORNERS, dx, dy),
      patch(CORNERS + PATCH, dx, dy),
      patch(CORNERS + 2 * PATCH, dx, dy),
      patch(CORNERS + 3 * PATCH, dx, dy),
      offsetAlong(2, z),
    );
    v128.store(at, scale(blended, SCALE_3D), OCTAVE);
  } while ((at += 16) < 4 * count);
}
