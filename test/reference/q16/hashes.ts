import { nfc } from "../../../src/settings/nfc.js";
import { HAS_UNICODE_17 } from "../../../tools/unicode/data.js";
import { u32 } from "./operators.js";

export const GOLDEN = 0x9e3779b9n;

/** zlib's CRC, one bit at a time. */
export function crc32(bytes: Iterable<number>): bigint {
  let crc = 0xffffffffn;
  for (const byte of bytes) {
    crc ^= BigInt(byte);
    for (let bit = 0; bit < 8; bit++) crc = crc & 1n ? (crc >> 1n) ^ 0xedb88320n : crc >> 1n;
  }
  return crc ^ 0xffffffffn;
}

function mix(input: bigint): bigint {
  let h = u32(input);
  h = u32((h ^ (h >> 16n)) * 0x7feb352dn);
  h = u32((h ^ (h >> 15n)) * 0x846ca68bn);
  return h ^ (h >> 16n);
}

export function hash(seed: bigint, x: bigint, y: bigint, z: bigint): bigint {
  const s = mix(seed + GOLDEN);
  return mix((mix(mix(s + x) + y) ^ s) + z);
}

/** Folds a list of words into two. */
export function digest(words: bigint[]): [bigint, bigint] {
  let a = 0x243f6a88n;
  let b = 0x85a308d3n;
  for (const word of [...words, BigInt(words.length)]) {
    a = u32(mix(a ^ u32(word)) + b);
    b = mix(b ^ a);
  }
  return [a, b];
}

export function textWords(text: string): bigint[] {
  // Only an engine with the spec's Unicode gives a second opinion.
  const bytes = new TextEncoder().encode(HAS_UNICODE_17 ? text.normalize("NFC") : nfc(text));
  return [1, bytes.length, ...bytes].map(BigInt);
}

export function seedWords(seed: number | string = 0): bigint[] {
  const isInteger = Number.isSafeInteger(Number(seed)) && String(Number(seed)) === String(seed);
  return isInteger ? [0n, u32(BigInt(seed)), u32(BigInt(seed) >> 32n)] : textWords(String(seed));
}
