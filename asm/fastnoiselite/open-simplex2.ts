// Twin of src/fastnoiselite/kernels/open-simplex2.ts.
import { scale } from "./arithmetic";
import { seeds } from "./cell";
import { fetchGradient2, fetchGradient3, gradientHash } from "./hash";
import { OCTAVE } from "./memory";
import { findCorners2, GRADIENT, KEY, measureCorners2, SUM, slotOf } from "./simplex-corners";
import { Corners, findNearest, findNeighbours, measureCorners3 } from "./simplex-corners3";

const SCALE_2D: f32 = 99.83685446303647;
const SCALE_3D: f32 = 32.69428253173828;

@inline function bitsOf(corner: i32, seed: v128): v128 {
  return gradientHash(v128.xor(seed, v128.load(slotOf(corner), KEY)));
}

export function openSimplex2(count: i32): void {
  let at = 0;
  do {
    if (!measureCorners2(at, true, false)) {
      findCorners2(at);
      fetchGradient2(slotOf(0) + GRADIENT, bitsOf(0, seeds()));
      fetchGradient2(slotOf(1) + GRADIENT, bitsOf(1, seeds()));
      fetchGradient2(slotOf(2) + GRADIENT, bitsOf(2, seeds()));
      measureCorners2(at, false, false);
    }
    v128.store(at, scale(v128.load(SUM), SCALE_2D), OCTAVE);
  } while ((at += 16) < 4 * count);
}

export function openSimplex3(count: i32): void {
  let at = 0;
  do {
    const found = measureCorners3(at, true, false);
    if (found != Corners.Measured) {
      if (found == Corners.OtherNearest) {
        findNearest(at);
        fetchGradient3(slotOf(0) + GRADIENT, bitsOf(0, seeds()));
        fetchGradient3(slotOf(2) + GRADIENT, bitsOf(2, v128.not(seeds())));
      }
      findNeighbours(at);
      fetchGradient3(slotOf(1) + GRADIENT, bitsOf(1, seeds()));
      fetchGradient3(slotOf(3) + GRADIENT, bitsOf(3, v128.not(seeds())));
      measureCorners3(at, false, false);
    }
    v128.store(at, scale(v128.load(SUM), SCALE_3D), OCTAVE);
  } while ((at += 16) < 4 * count);
}
