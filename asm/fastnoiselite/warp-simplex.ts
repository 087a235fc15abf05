// Twin of src/fastnoiselite/kernels/warp-simplex.ts. Each pass adds `amplitude` times its push to WARPED.
import { add, mul, splat } from "./arithmetic";
import { seeds } from "./cell";
import { fetchDirection2, fetchDirection3, fetchGradient2, fetchGradient3, hash, moved, SECOND_LATTICE } from "./hash";
import { DIRECTION, findCorners2, GRADIENT, KEY, measureCorners2, SLOPE, slotOf, WEIGHT } from "./simplex-corners";
import { Corners, findNearest, findNeighbours, measureCorners3 } from "./simplex-corners3";
import { displace } from "./warp-grid";

@inline function addPush(push: v128, axis: i32, corner: i32, weight: v128, slope: v128): v128 {
  return add(push, mul(weight, mul(slope, v128.load(slotOf(corner) + 16 * axis, DIRECTION))));
}

export function simplexWarp2(count: i32, amplitude: f32, reduced: bool): void {
  let at = 0;
  do {
    if (!measureCorners2(at, true, true)) {
      findCorners2(at);
      for (let corner = 0; corner < 3; corner++) {
        const slot = slotOf(corner);
        const bits = hash(v128.xor(seeds(), v128.load(slot, KEY)));
        if (!reduced) fetchGradient2(slot + GRADIENT, bits);
        fetchDirection2(slot + DIRECTION, reduced ? bits : i32x4.shr_s(bits, 7));
      }
      measureCorners2(at, false, true);
    }
    let pushX = splat(0);
    let pushY = splat(0);
    for (let turn = 0; turn < 3; turn++) {
      const corner = turn == 0 ? 0 : 3 - turn; // First, last, middle.
      const weight = v128.load(slotOf(corner), WEIGHT);
      const slope = reduced ? splat(1) : v128.load(slotOf(corner), SLOPE);
      pushX = addPush(pushX, 0, corner, weight, slope);
      pushY = addPush(pushY, 1, corner, weight, slope);
    }
    displace(at, 0, pushX, amplitude);
    displace(at, 1, pushY, amplitude);
  } while ((at += 16) < 4 * count);
}

export function simplexWarp3(count: i32, amplitude: f32, reduced: bool): void {
  let at = 0;
  do {
    const found = measureCorners3(at, true, true);
    if (found != Corners.Measured) {
      if (found == Corners.OtherNearest) findNearest(at);
      findNeighbours(at);
      const stride = found == Corners.OtherNearest ? 1 : 2;
      for (let corner = stride - 1; corner < 4; corner += stride) {
        const slot = slotOf(corner);
        const bits = hash(v128.xor(moved(seeds(), corner >> 1, SECOND_LATTICE), v128.load(slot, KEY)));
        if (!reduced) fetchGradient3(slot + GRADIENT, bits);
        fetchDirection3(slot + DIRECTION, reduced ? bits : i32x4.shr_s(bits, 6));
      }
      measureCorners3(at, false, true);
    }
    let pushX = splat(0);
    let pushY = splat(0);
    let pushZ = splat(0);
    for (let corner = 0; corner < 4; corner++) {
      const weight = v128.load(slotOf(corner), WEIGHT);
      const slope = reduced ? splat(1) : v128.load(slotOf(corner), SLOPE);
      pushX = addPush(pushX, 0, corner, weight, slope);
      pushY = addPush(pushY, 1, corner, weight, slope);
      pushZ = addPush(pushZ, 2, corner, weight, slope);
    }
    displace(at, 0, pushX, amplitude);
    displace(at, 1, pushY, amplitude);
    displace(at, 2, pushZ, amplitude);
  } while ((at += 16) < 4 * count);
}
