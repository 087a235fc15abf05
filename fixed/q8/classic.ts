// SPEC.md, "The classic kernel": the Perlin demo of the llvm-mos 65816 toolchain, whose gate value is published.
import { checkPermutation } from "./check.js";
import { classicPermutation } from "./permutation.js";
import { scale } from "./scale.js";

/** The classic kernel's fade of a fraction from 0 to 255. It is up to 8.7/256 off, and not monotonic. */
export function classicFade(fraction: number): number {
  const t = fraction & 255;
  return scale(scale(Math.imul(t, 6) - 3840, t) + 2560, scale(scale(t, t), t));
}

function corner(perm: Uint8Array, column: number, row: number, dx: number, dy: number): number {
  const hash = perm[(perm[column & 255] + row) & 255];
  return ((hash & 1 ? -dx : dx) + (hash & 2 ? -dy : dy)) | 0;
}

/** One lattice row, at `dy` from it, blended along x. */
function across(perm: Uint8Array, x: number, row: number, dy: number): number {
  const fx = x & 255;
  const left = corner(perm, x >> 8, row, fx, dy);
  return left + scale(corner(perm, (x >> 8) + 1, row, fx - 256, dy) - left, classicFade(fx));
}

/** The classic 8.8 Perlin kernel, for comparing with other ports of it. `perlin2` is smoother. */
export function classic(perm: Uint8Array, x: number, y: number): number {
  checkPermutation(perm);
  const fy = y & 255;
  const near = across(perm, x, y >> 8, fy);
  return near + scale(across(perm, x, (y >> 8) + 1, fy - 256) - near, classicFade(fy));
}

function fold(value: number, sample: number): number {
  return (((value << 1) | (value >> 15)) ^ sample) & 0xffff;
}

/** Folds 120 samples of `classic` and of its fade into 16 bits. The published value is 0xA72D. */
export function classicGate(): number {
  const perm = classicPermutation();
  let value = 0;
  for (let i = 0; i < 120; i++) {
    value = fold(fold(value, classic(perm, Math.imul(i, 96), Math.imul(i, 53) + 128)), classicFade(i));
  }
  return value;
}
