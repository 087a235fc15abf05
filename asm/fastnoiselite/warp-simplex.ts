// Twin of src/fastnoiselite/kernels/warp-simplex.ts. Each pass adds `amplitude` times its push to WARPED.
import { add, mul, splat } from "./arithmetic";
import { fetchDirection2, fetchDirection3, gradientDot2, gradientDot3, hash, SECOND_LATTICE } from "./hash";
import { CORNERS } from "./memory";
import { CORNER, DX, DY, DZ, findCorners2, findCorners3, KEY, WEIGHT } from "./simplex-corners";
import { displace } from "./warp-grid";

const DIRECTION: usize = memory.data(48, 16);

@inline function addPush(push: v128, axis: i32, slot: usize, slope: v128): v128 {
  return add(push, mul(v128.load(slot, WEIGHT), mul(slope, v128.load(DIRECTION + 16 * axis))));
}

export function simplexWarp2(count: i32, seed: i32, amplitude: f32, reduced: bool): void {
  for (let at = 0; at < 4 * count; at += 16) {
    findCorners2(at);
    let pushX = splat(0);
    let pushY = splat(0);
    for (let slot = CORNERS; slot < CORNERS + 3 * CORNER; slot += CORNER) {
      const bits = hash(v128.xor(i32x4.splat(seed), v128.load(slot, KEY)));
      const slope = reduced ? splat(1) : gradientDot2(bits, v128.load(slot, DX), v128.load(slot, DY));
      fetchDirection2(DIRECTION, reduced ? bits : i32x4.shr_s(bits, 7));
      pushX = addPush(pushX, 0, slot, slope);
      pushY = addPush(pushY, 1, slot, slope);
    }
    displace(at, 0, pushX, amplitude);
    displace(at, 1, pushY, amplitude);
  }
}

export function simplexWarp3(count: i32, seed: i32, amplitude: f32, reduced: bool): void {
  for (let at = 0; at < 4 * count; at += 16) {
    findCorners3(at);
    let pushX = splat(0);
    let pushY = splat(0);
    let pushZ = splat(0);
    for (let corner = 0, slot = CORNERS; corner < 4; corner++, slot += CORNER) {
      const bits = hash(v128.xor(i32x4.splat(corner < 2 ? seed : seed + SECOND_LATTICE), v128.load(slot, KEY)));
      const slope = reduced ? splat(1) : gradientDot3(bits, v128.load(slot, DX), v128.load(slot, DY), v128.load(slot, DZ));
      fetchDirection3(DIRECTION, reduced ? bits : i32x4.shr_s(bits, 6));
      pushX = addPush(pushX, 0, slot, slope);
      pushY = addPush(pushY, 1, slot, slope);
      pushZ = addPush(pushZ, 2, slot, slope);
    }
    displace(at, 0, pushX, amplitude);
    displace(at, 1, pushY, amplitude);
    displace(at, 2, pushZ, amplitude);
  }
}
