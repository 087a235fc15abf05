// Twin of src/fastnoiselite/kernels/transform.ts. Both passes multiply by `frequency` first.
import { Transform } from "../../src/fastnoiselite/codes";
import { add, mul, scale, splat, sub } from "./arithmetic";
import { AXIS } from "./memory";

const SQRT3: f32 = 1.7320508075688772;
const SKEW: f32 = <f32>0.5 * (SQRT3 - <f32>1);
export const UNSKEW: f32 = (<f32>3 - SQRT3) / <f32>6;

const TWO_THIRDS: f32 = <f32>2 / <f32>3;
const PLANE_SHEAR: f32 = -0.211324865405187;
const INVERSE_SQRT3: f32 = 0.577350269189626;

export function transform2(count: i32, kind: Transform, frequency: f32, from: usize, to: usize): void {
  const by = splat(frequency);
  for (let at = 0; at < 4 * count; at += 16) {
    let x = mul(v128.load(from + at), by);
    let y = mul(v128.load(from + at, AXIS), by);
    if (kind == Transform.Skew) {
      const shift = scale(add(x, y), SKEW);
      x = add(x, shift);
      y = add(y, shift);
    }
    v128.store(to + at, x);
    v128.store(to + at, y, AXIS);
  }
}

@inline function store3(to: usize, x: v128, y: v128, z: v128): void {
  v128.store(to, x);
  v128.store(to, y, AXIS);
  v128.store(to, z, 2 * AXIS);
}

export function transform3(count: i32, kind: Transform, frequency: f32, from: usize, to: usize): void {
  const by = splat(frequency);
  for (let at = 0; at < 4 * count; at += 16) {
    const x = mul(v128.load(from + at), by);
    const y = mul(v128.load(from + at, AXIS), by);
    const z = mul(v128.load(from + at, 2 * AXIS), by);
    if (kind == Transform.None) {
      store3(to + at, x, y, z);
    } else if (kind == Transform.Rotate) {
      const mirror = scale(add(add(x, y), z), TWO_THIRDS);
      store3(to + at, sub(mirror, x), sub(mirror, y), sub(mirror, z));
    } else if (kind == Transform.ImproveXYPlanes) {
      const sum = add(x, y);
      const shear = scale(sum, PLANE_SHEAR);
      const lift = scale(z, INVERSE_SQRT3);
      store3(to + at, add(x, sub(shear, lift)), sub(add(y, shear), lift), add(lift, scale(sum, INVERSE_SQRT3)));
    } else {
      const sum = add(x, z);
      const lift = scale(y, INVERSE_SQRT3);
      const shift = sub(scale(sum, PLANE_SHEAR), lift);
      store3(to + at, add(x, shift), add(lift, scale(sum, INVERSE_SQRT3)), add(z, shift));
    }
  }
}
