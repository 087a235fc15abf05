// Twin of src/fastnoiselite/kernels/open-simplex2s.ts. A point that counts in no lane is not looked up.
import { add, choose, falloff2, floorCell, fourthPower, isPositive, mul, offsetIn, scale, splat, sub, toFloat } from "./arithmetic";
import { gradientDot2, gradientDot3, gradientHash, keyOf, moved, PRIME_X, PRIME_Y, PRIME_Z, primed, SECOND_LATTICE } from "./hash";
import { AXIS, CORNERS, LATTICE, OCTAVE } from "./memory";
import { DIAGONAL, farFalloff } from "./simplex-corners";
import { UNSKEW } from "./transform";

const RADIUS_SQUARED_2D: f32 = <f32>2 / <f32>3;
const SCALE_2D: f32 = 18.24196194486065;
const SCALE_3D: f32 = 9.046026385208288;

@inline function term2(falloff: v128, key: v128, dx: v128, dy: v128): v128 {
  return mul(fourthPower(falloff), gradientDot2(gradientHash(key), dx, dy));
}

/** Along its own axis, in cells from the first corner, the point that `reach` chooses: 2, 0, -1 or 1. */
@inline function alongAxis(upper: v128, reach: v128): v128 {
  const inUpper = v128.and(f32x4.gt(reach, splat(1)), i32x4.splat(2));
  return choose(upper, inUpper, v128.or(f32x4.lt(reach, splat(0)), i32x4.splat(1)));
}

@inline function addPoint2(sum: v128, seeds: v128, cellX: v128, cellY: v128, dx: v128, dy: v128, i: v128, j: v128): v128 {
  const shift = scale(toFloat(i32x4.add(i, j)), UNSKEW);
  const cornerX = add(dx, sub(shift, toFloat(i)));
  const cornerY = add(dy, sub(shift, toFloat(j)));
  const falloff = falloff2(RADIUS_SQUARED_2D, cornerX, cornerY);
  const key = keyOf(seeds, primed(i32x4.add(cellX, i), PRIME_X), primed(i32x4.add(cellY, j), PRIME_Y));
  return choose(isPositive(falloff), add(sum, term2(falloff, key, cornerX, cornerY)), sum);
}

export function smoothSimplex2(count: i32, seed: i32): void {
  const seeds = i32x4.splat(seed);
  for (let at = 0; at < 4 * count; at += 16) {
    const x = v128.load(at, LATTICE);
    const y = v128.load(at, LATTICE + AXIS);
    const cellX = floorCell(x);
    const cellY = floorCell(y);
    const skewedX = offsetIn(cellX, x);
    const skewedY = offsetIn(cellY, y);
    const unskew = scale(add(skewedX, skewedY), UNSKEW);
    const dx = sub(skewedX, unskew);
    const dy = sub(skewedY, unskew);

    const left = primed(cellX, PRIME_X);
    const top = primed(cellY, PRIME_Y);
    const near = falloff2(RADIUS_SQUARED_2D, dx, dy);
    const farKey = keyOf(seeds, moved(left, 1, PRIME_X), moved(top, 1, PRIME_Y));
    let sum = add(
      term2(near, keyOf(seeds, left, top), dx, dy),
      term2(farFalloff(near, unskew), farKey, sub(dx, splat(DIAGONAL)), sub(dy, splat(DIAGONAL))),
    );

    const upper = f32x4.gt(unskew, splat(UNSKEW));
    const lean = sub(skewedX, skewedY);
    const across = i32x4.neg(upper);
    sum = addPoint2(sum, seeds, cellX, cellY, dx, dy, alongAxis(upper, add(skewedX, lean)), across);
    sum = addPoint2(sum, seeds, cellX, cellY, dx, dy, across, alongAxis(upper, sub(skewedY, lean)));
    v128.store(at, scale(sum, SCALE_2D), OCTAVE);
  }
}

// Laid out like the arrays of the same names in the TypeScript, a vector to an entry.
const ALL_AXES: i32 = 7;
const SECOND: i32 = 8;
const OFFSETS: usize = CORNERS;
const PLANES: usize = CORNERS + 16 * 16;
const GAINS: usize = CORNERS + 32 * 16;
/** Per axis, the lanes in which the second lattice's other plane was within reach. */
const REACHED: usize = CORNERS + 40 * 16;

@inline function entry(array: usize, index: i32): v128 {
  return v128.load(array + 16 * index);
}

@inline function findPlanes(axis: i32, x: v128, prime: i32): void {
  const cell = floorCell(x);
  const offset = offsetIn(cell, x);
  const base = primed(cell, prime);
  const half = i32x4.trunc_sat_f32x4_s(sub(splat(-0.5), offset));
  const side = toFloat(v128.or(half, i32x4.splat(1)));
  const first = add(offset, toFloat(half));
  const second = sub(offset, splat(0.5));
  const at = 32 * axis;
  v128.store(OFFSETS + at, first);
  v128.store(OFFSETS + at, sub(first, side), 16);
  v128.store(OFFSETS + at, second, 16 * SECOND);
  v128.store(OFFSETS + at, add(second, side), 16 * SECOND + 16);
  v128.store(PLANES + at, i32x4.add(base, v128.and(half, i32x4.splat(prime))));
  v128.store(PLANES + at, i32x4.add(base, v128.andnot(i32x4.splat(prime), half)), 16);
  v128.store(PLANES + at, moved(base, 1, prime), 16 * SECOND);
  v128.store(PLANES + at, i32x4.add(base, v128.and(half, i32x4.splat(prime << 1))), 16 * SECOND + 16);
  v128.store(GAINS + 16 * axis, mul(add(side, side), second));
  v128.store(GAINS + 16 * axis, sub(mul(sub(splat(-2), scale(toFloat(half), 4)), second), splat(1)), 64);
}

@inline function nearestFalloff(at: i32): v128 {
  const dz = entry(OFFSETS, at + 4);
  return sub(falloff2(0.75, entry(OFFSETS, at), entry(OFFSETS, at + 2)), mul(dz, dz));
}

@inline function term3(seed: i32, name: i32, falloff: v128): v128 {
  const lattice = name & SECOND;
  const x = lattice + (name & 1);
  const y = lattice + 2 + ((name >> 1) & 1);
  const z = lattice + 4 + ((name >> 2) & 1);
  const planes = keyOf(entry(PLANES, x), entry(PLANES, y), entry(PLANES, z));
  const bits = gradientHash(v128.xor(i32x4.splat(lattice ? seed + SECOND_LATTICE : seed), planes));
  return mul(fourthPower(falloff), gradientDot3(bits, entry(OFFSETS, x), entry(OFFSETS, y), entry(OFFSETS, z)));
}

/** Adds a point's term where it is within reach, except in the lanes of `excluded`. */
@inline function addPoint3(sum: v128, seed: i32, name: i32, falloff: v128, excluded: v128): v128 {
  const counts = v128.andnot(isPositive(falloff), excluded);
  return v128.any_true(counts) ? choose(counts, add(sum, term3(seed, name, falloff)), sum) : sum;
}

@inline function otherGains(lattice: i32, axis: i32): v128 {
  return add(entry(GAINS, lattice + ((axis + 1) % 3)), entry(GAINS, lattice + ((axis + 2) % 3)));
}

@inline function addAlong(axis: i32, sum: v128, seed: i32, first: v128, second: v128): v128 {
  const own = add(entry(GAINS, axis), first);
  const across = add(entry(GAINS, 4 + axis), second);
  const taken = isPositive(own);
  v128.store(REACHED + 16 * axis, v128.andnot(isPositive(across), taken));
  const withOwn = addPoint3(sum, seed, 1 << axis, own, splat(0));
  const withOthers = addPoint3(withOwn, seed, ALL_AXES ^ (1 << axis), add(otherGains(0, axis), first), taken);
  return addPoint3(withOthers, seed, SECOND | (1 << axis), across, taken);
}

@inline function addBeside(axis: i32, sum: v128, seed: i32, second: v128): v128 {
  return addPoint3(sum, seed, SECOND | (ALL_AXES ^ (1 << axis)), add(otherGains(4, axis), second), entry(REACHED, axis));
}

export function smoothSimplex3(count: i32, seed: i32): void {
  for (let at = 0; at < 4 * count; at += 16) {
    findPlanes(0, v128.load(at, LATTICE), PRIME_X);
    findPlanes(1, v128.load(at, LATTICE + AXIS), PRIME_Y);
    findPlanes(2, v128.load(at, LATTICE + 2 * AXIS), PRIME_Z);
    const first = nearestFalloff(0);
    const second = nearestFalloff(SECOND);
    let sum = add(term3(seed, 0, first), term3(seed, SECOND, second));
    sum = addAlong(0, sum, seed, first, second);
    sum = addAlong(1, sum, seed, first, second);
    sum = addAlong(2, sum, seed, first, second);
    sum = addBeside(0, sum, seed, second);
    sum = addBeside(1, sum, seed, second);
    sum = addBeside(2, sum, seed, second);
    v128.store(at, scale(sum, SCALE_3D), OCTAVE);
  }
}
