// SPEC.md, "8.8 permutation".
import { adviceFor, checkWhole } from "./check.js";

const CLASSIC_SEED = 0x2a6d;
/** 2¹⁶ / φ. Xorshift alone would stay at 0 for seed 0. */
const STRIDE = 0x9e37;

function shuffle(seed: number, stride: number): Uint8Array {
  const perm = Uint8Array.from({ length: 256 }, (_, i) => i);
  let state = seed;
  let counter = 0;
  for (let i = 255; i > 0; i--) {
    counter += stride;
    state = (state + counter) & 0xffff;
    state ^= (state << 7) & 0xffff;
    state ^= state >> 9;
    state ^= (state << 8) & 0xffff;
    const j = state % (i + 1);
    const held = perm[i];
    perm[i] = perm[j];
    perm[j] = held;
  }
  return perm;
}

/** The 256 bytes that seed every 8.8 kernel. Each seed from 0 to 65535 gives different ones. */
export function permutation(seed: number): Uint8Array {
  checkWhole("seed", seed, 0, 0xffff, adviceFor(seed));
  return shuffle(seed, STRIDE);
}

/** The permutation on which `classic` gives its published values. */
export function classicPermutation(): Uint8Array {
  return shuffle(CLASSIC_SEED, 0);
}
