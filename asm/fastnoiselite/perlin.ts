// Twin of src/fastnoiselite/kernels/perlin.ts.
import { lerp, quintic, scale, splat, sub } from "./arithmetic";
import { enterCell, floorLabel, isNewCell2, isNewCell3, offsetAlong, seeds } from "./cell";
import {
  dot2, dot3, fetchGradient2, fetchGradient3, gradientHash, keyOf, moved, PRIME_X, PRIME_Y, PRIME_Z, primed,
} from "./hash";
import { AXIS, CORNERS, LATTICE, OCTAVE } from "./memory";

const SCALE_2D: f32 = 1.4247691104677813;
const SCALE_3D: f32 = 0.9649214148521423;

/** Enters the cells of (x, y), and puts their four gradients in CORNERS, x fastest, 32 bytes each. */
@inline function fetchSquare(x: v128, y: v128): void {
  const left = primed(enterCell(0, x), PRIME_X);
  const top = primed(enterCell(1, y), PRIME_Y);
  const right = moved(left, 1, PRIME_X);
  const bottom = moved(top, 1, PRIME_Y);
  fetchGradient2(CORNERS, gradientHash(keyOf(seeds(), top, left)));
  fetchGradient2(CORNERS + 32, gradientHash(keyOf(seeds(), top, right)));
  fetchGradient2(CORNERS + 64, gradientHash(keyOf(seeds(), bottom, left)));
  fetchGradient2(CORNERS + 96, gradientHash(keyOf(seeds(), bottom, right)));
}

export function perlin2(count: i32): void {
  let at = 0;
  do {
    const x = v128.load(at, LATTICE);
    const y = v128.load(at, LATTICE + AXIS);
    if (isNewCell2(floorLabel(x), floorLabel(y))) fetchSquare(x, y);
    const dx = offsetAlong(0, x);
    const dy = offsetAlong(1, y);
    const farX = sub(dx, splat(1));
    const farY = sub(dy, splat(1));
    const fadeX = quintic(dx);
    const low = lerp(dot2(CORNERS, dx, dy), dot2(CORNERS + 32, farX, dy), fadeX);
    const high = lerp(dot2(CORNERS + 64, dx, farY), dot2(CORNERS + 96, farX, farY), fadeX);
    v128.store(at, scale(lerp(low, high, quintic(dy)), SCALE_2D), OCTAVE);
  } while ((at += 16) < 4 * count);
}

/** The same for eight gradients of 48 bytes. */
@inline function fetchCube(x: v128, y: v128, z: v128): void {
  const left = primed(enterCell(0, x), PRIME_X);
  const right = moved(left, 1, PRIME_X);
  const top = primed(enterCell(1, y), PRIME_Y);
  const front = primed(enterCell(2, z), PRIME_Z);
  for (let edge = 0; edge < 4; edge++) {
    const row = keyOf(seeds(), moved(top, edge & 1, PRIME_Y), moved(front, edge >> 1, PRIME_Z));
    fetchGradient3(CORNERS + 96 * edge, gradientHash(v128.xor(row, left)));
    fetchGradient3(CORNERS + 96 * edge + 48, gradientHash(v128.xor(row, right)));
  }
}

@inline function blendEdge(edge: i32, dx: v128, dy: v128, dz: v128, fadeX: v128): v128 {
  const slot = CORNERS + 96 * edge;
  return lerp(dot3(slot, dx, dy, dz), dot3(slot + 48, sub(dx, splat(1)), dy, dz), fadeX);
}

export function perlin3(count: i32): void {
  let at = 0;
  do {
    const x = v128.load(at, LATTICE);
    const y = v128.load(at, LATTICE + AXIS);
    const z = v128.load(at, LATTICE + 2 * AXIS);
    if (isNewCell3(floorLabel(x), floorLabel(y), floorLabel(z))) fetchCube(x, y, z);
    const dx = offsetAlong(0, x);
    const dy = offsetAlong(1, y);
    const dz = offsetAlong(2, z);
    const farY = sub(dy, splat(1));
    const farZ = sub(dz, splat(1));
    const fadeX = quintic(dx);
    const fadeY = quintic(dy);
    const near = lerp(blendEdge(0, dx, dy, dz, fadeX), blendEdge(1, dx, farY, dz, fadeX), fadeY);
    const far = lerp(blendEdge(2, dx, dy, farZ, fadeX), blendEdge(3, dx, farY, farZ, fadeX), fadeY);
    v128.store(at, scale(lerp(near, far, quintic(dz)), SCALE_3D), OCTAVE);
  } while ((at += 16) < 4 * count);
}
