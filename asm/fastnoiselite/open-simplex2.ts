// Twin of src/fastnoiselite/kernels/open-simplex2.ts.
import { add, choose, falloff2, fourthPower, isPositive, mul, scale, splat, sub } from "./arithmetic";
import { floorLabel, forgetCell, isNewCell2, offsetAlong } from "./cell";
import { dot2, gradientDot3, gradientHash } from "./hash";
import { AXIS, CORNERS, LATTICE, OCTAVE } from "./memory";
import { fetchSquare } from "./perlin";
import { CORNER, DIAGONAL, DX, DY, DZ, farFalloff, findCorners3, KEY, middleOffset, WEIGHT } from "./simplex-corners";
import { UNSKEW } from "./transform";

const SCALE_2D: f32 = 99.83685446303647;
const SCALE_3D: f32 = 32.69428253173828;

@inline function term2(falloff: v128, slope: v128): v128 {
  return v128.and(mul(fourthPower(falloff), slope), isPositive(falloff));
}

/** A skewed cell has the same four gradients as Perlin's square, of which each triangle uses three. */
export function openSimplex2(count: i32, seed: i32): void {
  forgetCell();
  for (let at = 0; at < 4 * count; at += 16) {
    const x = v128.load(at, LATTICE);
    const y = v128.load(at, LATTICE + AXIS);
    if (isNewCell2(floorLabel(x), floorLabel(y))) fetchSquare(seed, x, y);
    const skewedX = offsetAlong(0, x);
    const skewedY = offsetAlong(1, y);
    const unskew = scale(add(skewedX, skewedY), UNSKEW);
    const dx = sub(skewedX, unskew);
    const dy = sub(skewedY, unskew);
    const near = falloff2(0.5, dx, dy);
    const first = term2(near, dot2(CORNERS, dx, dy));
    const last = term2(farFalloff(near, unskew), dot2(CORNERS + 96, sub(dx, splat(DIAGONAL)), sub(dy, splat(DIAGONAL))));

    const stepY = f32x4.gt(dy, dx);
    const middleX = middleOffset(dx, stepY);
    const middleY = middleOffset(dy, v128.not(stepY));
    const slope = choose(stepY, dot2(CORNERS + 64, middleX, middleY), dot2(CORNERS + 32, middleX, middleY));
    const middle = term2(falloff2(0.5, middleX, middleY), slope);
    v128.store(at, scale(add(add(first, middle), last), SCALE_2D), OCTAVE);
  }
}

@inline function term3(corner: i32, seed: i32): v128 {
  const slot = CORNERS + corner * CORNER;
  const bits = gradientHash(v128.xor(i32x4.splat(seed), v128.load(slot, KEY)));
  return mul(v128.load(slot, WEIGHT), gradientDot3(bits, v128.load(slot, DX), v128.load(slot, DY), v128.load(slot, DZ)));
}

export function openSimplex3(count: i32, seed: i32): void {
  for (let at = 0; at < 4 * count; at += 16) {
    findCorners3(at);
    const first = add(add(splat(0), term3(0, seed)), term3(1, seed));
    v128.store(at, scale(add(add(first, term3(2, ~seed)), term3(3, ~seed)), SCALE_3D), OCTAVE);
  }
}
