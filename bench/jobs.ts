// Jobs that any build of the library can do. Each build gets its own copy of this module, so that no call site sees
// two of them.
import type * as Fixnoise from "fixnoise";
import type { Noise, NoiseSettings, OutputArray, Region } from "fixnoise";
import type { Job } from "./measure.js";
import { CUBE, SAMPLES, SQUARE, WARP_AMPLITUDE } from "./peers.js";

export type Library = typeof Fixnoise;

/** A job, and the multiple of release 1's speed that it should reach. */
export type NamedJob = [name: string, job: Job, atLeast: number];

const NO_SLOWER = 0.95;
const out = new Int32Array(SAMPLES);

function filling(noise: Noise, region: Region, array: OutputArray = out, range?: [number, number]): Job {
  return () => noise.fill(array, region, { range })[SAMPLES - 1];
}

function chunks(noise: Noise, is3d: boolean): Job {
  const regions = Array.from({ length: is3d ? 64 : 256 }, (_, i) =>
    is3d ? noise.chunk(i & 3, (i >> 2) & 3, i >> 4, 16) : noise.chunk(i & 15, i >> 4, 32),
  );
  return () => regions.reduce((sum, region) => sum + noise.fill(out, region)[1023], 0);
}

function sampling(noise: Noise, is3d: boolean): Job {
  return () => {
    if (is3d) for (let i = 0; i < SAMPLES; i++) out[i] = noise.sample(i & 63, (i >> 6) & 63, i >> 12);
    else for (let i = 0; i < SAMPLES; i++) out[i] = noise.sample(i & 511, i >> 9);
    return out[SAMPLES - 1];
  };
}

function jobsOfType({ createNoise, hash }: Library, type: NonNullable<NoiseSettings["type"]>): NamedJob[] {
  const [xs, ys, zs] = [0, 1, 2].map((axis) => out.map((_, i) => hash(axis, i)));
  const noise = createNoise({ type });
  const fine = createNoise({ type, wavelength: 0.3 });
  const warped = createNoise({ type, octaves: 5, warp: { amplitude: WARP_AMPLITUDE } });
  const jobs: NamedJob[] = [
    ["2D, 5 octaves, warped", filling(warped, SQUARE), 1.7],
    ["2D, points", () => noise.samplePoints(out, xs, ys)[SAMPLES - 1], 2],
    ["3D, points", () => noise.samplePoints(out, xs, ys, zs)[SAMPLES - 1], 2],
    ["2D", filling(noise, SQUARE), NO_SLOWER],
    ["2D, 5 octaves", filling(createNoise({ type, octaves: 5 }), SQUARE), NO_SLOWER],
    ["3D", filling(noise, CUBE), NO_SLOWER],
    ["2D, wavelength 0.3", filling(fine, SQUARE), NO_SLOWER],
    ["3D, wavelength 0.3", filling(fine, CUBE), NO_SLOWER],
    ["32×32 chunks", chunks(noise, false), NO_SLOWER],
    ["16³ chunks", chunks(noise, true), NO_SLOWER],
    ["2D, sample()", sampling(noise, false), NO_SLOWER],
    ["3D, sample()", sampling(noise, true), NO_SLOWER],
  ];
  return jobs.map(([name, job, atLeast]) => [`${type} ${name}`, job, atLeast]);
}

export function jobsOf(library: Library): NamedJob[] {
  const { createNoise } = library;
  const perlin = createNoise({ type: "perlin" });
  const bytes = new Uint8Array(SAMPLES);
  return [
    ...(["perlin", "value", "simplex", "cellular"] as const).flatMap((type) => jobsOfType(library, type)),
    ["perlin 2D, into a Uint8Array", filling(perlin, SQUARE, bytes), 2.5],
    ["perlin 2D, into a Uint16Array", filling(perlin, SQUARE, new Uint16Array(SAMPLES)), 2.5],
    ["perlin 2D, into a Uint8Array, with an odd range", filling(perlin, SQUARE, bytes, [-30000, 50001]), 2.5],
    ["perlin 2D, into a Float32Array", filling(perlin, SQUARE, new Float32Array(SAMPLES)), NO_SLOWER],
    ["simplex 2D, one column", filling(createNoise(), { width: 1, height: SAMPLES }), NO_SLOWER],
    ["simplex 2D, 3 octaves, sample()", sampling(createNoise({ octaves: 3 }), false), NO_SLOWER],
  ];
}

/** A loop of its own for each kernel, as a user's would be. Its name keeps the engine from sharing it. */
function bareKernel({ q16 }: Library, name: string, is3d: boolean): Job {
  const position = is3d
    ? "(i & 63) * 655, ((i >> 6) & 63) * 655, (i >> 12) * 655"
    : "(i & 511) * 655, (i >> 9) * 655";
  const loop = new Function(
    "kernel",
    "out",
    `// ${import.meta.url} ${name}
    for (let i = 0; i < ${SAMPLES}; i++) out[i] = kernel(0, ${position});
    return out[1];`,
  );
  return () => loop(q16[name as keyof typeof q16], out);
}

/** For a copy of the library that has no wasm. */
export function plainJobsOf(library: Library): NamedJob[] {
  return ["perlin", "value", "simplex", "cellular"].flatMap((type) =>
    [false, true].flatMap((is3d): NamedJob[] => {
      const noise = library.createNoise({ type });
      const dimensions = is3d ? 3 : 2;
      return [
        [`q16.${type}${dimensions}`, bareKernel(library, type + dimensions, is3d), 2],
        [`${type} ${dimensions}D, JS fill`, filling(noise, is3d ? CUBE : SQUARE), NO_SLOWER],
        [`${type} ${dimensions}D, sample() in JS`, sampling(noise, is3d), NO_SLOWER],
      ];
    }),
  );
}
