// The loops that a careful user of each peer would write. Each is its own function, so that no call site
// ever sees two kinds of noise.
import FastNoiseLite from "fastnoise-lite";
import { createNoise2D, createNoise3D } from "simplex-noise";
import type { Job } from "./measure.js";

export const SQUARE = { width: 512, height: 512 };
export const CUBE = { width: 64, height: 64, depth: 64 };
/** In either of them. */
export const SAMPLES = 512 * 512;

const noise2 = createNoise2D();
const noise3 = createNoise3D();
const out = new Float32Array(SAMPLES);

export function simplexSquare(frequency: number): Job {
  return () => {
    for (let y = 0, i = 0; y < 512; y++) {
      for (let x = 0; x < 512; x++) out[i++] = noise2(x * frequency, y * frequency);
    }
    return out[SAMPLES - 1];
  };
}

export function simplexCube(): number {
  for (let z = 0, i = 0; z < 64; z++) {
    for (let y = 0; y < 64; y++) {
      for (let x = 0; x < 64; x++) out[i++] = noise3(x * 0.01, y * 0.01, z * 0.01);
    }
  }
  return out[SAMPLES - 1];
}

/** An octave at a time, which is quicker than a sample at a time, as branches stay predictable. */
export function simplexFiveOctaves(): number {
  out.fill(0);
  for (
    let octave = 0, frequency = 0.01, weight = 16 / 31;
    octave < 5;
    octave++, frequency *= 2, weight /= 2
  ) {
    for (let y = 0, i = 0; y < 512; y++) {
      for (let x = 0; x < 512; x++) out[i++] += weight * noise2(x * frequency, y * frequency);
    }
  }
  return out[SAMPLES - 1];
}

export const WARP_AMPLITUDE = 30;

export function simplexWarped(): number {
  for (let y = 0, i = 0; y < 512; y++) {
    for (let x = 0; x < 512; x++) {
      let u = (x + WARP_AMPLITUDE * noise2(x * 0.01 + 31.7, y * 0.01)) * 0.01;
      let v = (y + WARP_AMPLITUDE * noise2(x * 0.01, y * 0.01 + 57.3)) * 0.01;
      let sum = 0;
      for (let octave = 0, weight = 16 / 31; octave < 5; octave++, u *= 2, v *= 2, weight /= 2) {
        sum += weight * noise2(u, v);
      }
      out[i++] = sum;
    }
  }
  return out[SAMPLES - 1];
}

const cellular = new FastNoiseLite();
cellular.SetNoiseType(FastNoiseLite.NoiseType.Cellular);

export function cellularSquare(): number {
  for (let y = 0, i = 0; y < 512; y++) {
    for (let x = 0; x < 512; x++) out[i++] = cellular.GetNoise(x, y);
  }
  return out[SAMPLES - 1];
}

export function cellularCube(): number {
  for (let z = 0, i = 0; z < 64; z++) {
    for (let y = 0; y < 64; y++) {
      for (let x = 0; x < 64; x++) out[i++] = cellular.GetNoise(x, y, z);
    }
  }
  return out[SAMPLES - 1];
}
