// Twin of src/fastnoiselite/kernels/transform.ts.
import { Transform } from "../../src/fastnoiselite/codes";
import { add, scale, sub } from "./arithmetic";
import { AXIS } from "./memory";

const SQRT3: f32 = 1.7320508075688772;
const SKEW: f32 = <f32>0.5 * (SQRT3 - <f32>1);
export const UNSKEW: f32 = (<f32>3 - SQRT3) / <f32>6;

const TWO_THIRDS: f32 = <f32>2 / <f32>3;
const PLANE_SHEAR: f32 = -0.211324865405187;
const INVERSE_SQRT3: f32 = 0.577350269189626;

@inline function store3(to: usize, x: v128, y: v128, z: v128): void {
  v128.store(to, x);
  v128.store(to, y, AXIS);
  v128.store(to, z, 2 * AXIS);
}

@inline export function turn2(kind: Transform, to: usize, x: v128, y: v128): void {
  if (kind == Transform.Skew) {
    const shift = scale(add(x, y), SKEW);
    x = add(x, shift);
    y = add(y, shift);
  }
  v128.store(to, x);
  v128.store(to, y, AXIS);
}

@inline export function turn3(kind: Transform, to: usize, x: v128, y: v128, z: v128): void {
  if (kind == Transform.None) {
    store3(to, x, y, z);
  } else if (kind == Transform.Rotate) {
    const mirror = scale(add(add(x, y), z), TWO_THIRDS);
    store3(to, sub(mirror, x), sub(mirror, y), sub(mirror, z));
  } else if (kind == Transform.ImproveXYPlanes) {
    const sum = add(x, y);
    const shear = scale(sum, PLANE_SHEAR);
    const lift = scale(z, INVERSE_SQRT3);
    store3(to, add(x, sub(shear, lift)), sub(add(y, shear), lift), add(lift, scale(sum, INVERSE_SQRT3)));
  } else {
    const sum = add(x, z);
    const lift = scale(y, INVERSE_SQRT3);
    const shift = sub(scale(sum, PLANE_SHEAR), lift);
    store3(to, add(x, shift), add(lift, scale(sum, INVERSE_SQRT3)), add(z, shift));
  }
}

@inline function transformOne(at: i32, dimensions: i32, kind: Transform, frequency: f32, from: usize, to: usize): void {
  const x = scale(v128.load(from + at), frequency);
  const y = scale(v128.load(from + at, AXIS), frequency);
  if (dimensions == 2) turn2(kind, to + at, x, y);
  else turn3(kind, to + at, x, y, scale(v128.load(from + at, 2 * AXIS), frequency));
}

/** Two vectors a turn, as the loop would otherwise cost as much as its body. */
@inline function transformAll(
  count: i32, dimensions: i32, kind: Transform, frequency: f32, from: usize, to: usize,
): void {
  const end = from + 4 * count;
  do {
    transformOne(0, dimensions, kind, frequency, from, to);
    transformOne(16, dimensions, kind, frequency, from, to);
    to += 32;
  } while ((from += 32) < end);
}

/** Multiplies points by `frequency`, and then turns them. The common cases get loops without a branch. */
export function transform(count: i32, dimensions: i32, kind: Transform, frequency: f32, from: usize, to: usize): void {
  if (kind == Transform.Skew) transformAll(count, 2, Transform.Skew, frequency, from, to);
  else if (dimensions == 2) transformAll(count, 2, Transform.None, frequency, from, to);
  else if (kind == Transform.Rotate) transformAll(count, 3, Transform.Rotate, frequency, from, to);
  else transformAll(count, 3, kind, frequency, from, to);
}
