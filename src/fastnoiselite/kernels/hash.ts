// What a lattice point holds. A point's key is `seed ^ x·PRIME_X ^ y·PRIME_Y ^ z·PRIME_Z`, wrapping.
import { GRADIENTS_2D, GRADIENTS_3D } from "./tables.generated.js";

const f = Math.fround;

export const PRIME_X = 501125321;
export const PRIME_Y = 1136930381;
export const PRIME_Z = 1720413743;
/** Added to the seed for the second of two 3D lattices, except in OpenSimplex2 noise, which inverts it. */
export const SECOND_LATTICE = 1293373;

/** Hash bits that index a table: 128 or 256 entries of two floats, 64 or 256 entries of four. */
const GRADIENT_BITS_2D = 127 << 1;
const GRADIENT_BITS_3D = 63 << 2;
export const DIRECTION_BITS_2D = 255 << 1;
export const DIRECTION_BITS_3D = 255 << 2;

export function hash(key: number): number {
  return Math.imul(key, 0x27d4eb2d);
}

/** An int32 scaled to [-1, 1]. */
export function toUnit(bits: number): number {
  return f(bits) * 2 ** -31;
}

export function valueAt(key: number): number {
  const mixed = hash(key);
  const square = Math.imul(mixed, mixed);
  return toUnit(square ^ (square << 19));
}

/** The index, before masking, of a noise gradient. Warps index with the plain hash. */
export function gradientHash(key: number): number {
  const mixed = hash(key);
  return mixed ^ (mixed >> 15);
}

export function gradientDot2(bits: number, dx: number, dy: number): number {
  const at = bits & GRADIENT_BITS_2D;
  return f(f(dx * GRADIENTS_2D[at]) + f(dy * GRADIENTS_2D[at + 1]));
}

/** Components are -1, 0 or 1, and one of them is 0, so only one sum can round. */
export function gradientDot3(bits: number, dx: number, dy: number, dz: number): number {
  const at = bits & GRADIENT_BITS_3D;
  return f(dx * GRADIENTS_3D[at] + dy * GRADIENTS_3D[at + 1] + dz * GRADIENTS_3D[at + 2]);
}
