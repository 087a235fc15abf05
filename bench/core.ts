// Fills and single samples of the built package, against simplex-noise and fastnoise-lite. It runs in any engine.
import { createNoise, type FillOptions, type Noise, type NoiseSettings, type Region } from "fixnoise";
import { compare, type Job, type Row } from "./measure.js";
import {
  CUBE,
  cellularCube,
  cellularSquare,
  SAMPLES,
  SQUARE,
  simplexCube,
  simplexFiveOctaves,
  simplexSquare,
} from "./peers.js";

const SMOOTH_TYPES = ["perlin", "value", "simplex"] as const;
const simplexFlat = simplexSquare(1 / 100);
const out = new Int32Array(SAMPLES);

export function filling(settings: NoiseSettings, region: Region, options?: FillOptions): Job {
  const noise = createNoise(settings);
  return () => noise.fill(out, region, options)[SAMPLES - 1];
}

/** The same square as the other rows, a chunk at a time. */
function squareChunks(noise: Noise): Job {
  return () => {
    let sum = 0;
    for (let i = 0; i < 256; i++) sum += noise.fill(out, noise.chunk(i & 15, i >> 4, 32))[1023];
    return sum;
  };
}

function cubeChunks(noise: Noise): Job {
  return () => {
    let sum = 0;
    for (let i = 0; i < 64; i++) sum += noise.fill(out, noise.chunk(i & 3, (i >> 2) & 3, i >> 4, 16))[4095];
    return sum;
  };
}

function fillRows(type: (typeof SMOOTH_TYPES)[number]): Row[] {
  const targets = type === "simplex" ? [22, 20, 16, 12, 10, 8] : [70, 60, 50, 30, 25, 25];
  const cases: [string, Job, Job][] = [
    ["2D", filling({ type }, SQUARE), simplexFlat],
    ["2D, 5 octaves", filling({ type, octaves: 5 }, SQUARE), simplexFiveOctaves],
    ["3D", filling({ type }, CUBE), simplexCube],
    ["2D, wavelength 4", filling({ type, wavelength: 4 }, SQUARE), simplexSquare(1 / 4)],
    ["32×32 chunks", squareChunks(createNoise({ type })), simplexFlat],
    ["16³ chunks", cubeChunks(createNoise({ type })), simplexCube],
  ];
  return cases.map(([name, ours, peer], i) => compare(`${type} ${name}`, SAMPLES, ours, peer, targets[i]));
}

function jsRows(type: "perlin" | "simplex"): Row[] {
  const target = type === "perlin" ? 6 : 2;
  return [
    compare(
      `${type} 2D, JS fill`,
      SAMPLES,
      filling({ type }, SQUARE, { backend: "js" }),
      simplexFlat,
      target,
    ),
    compare(`${type} 3D, JS fill`, SAMPLES, filling({ type }, CUBE, { backend: "js" }), simplexCube, target),
  ];
}

function sampleSquare(noise: Noise): number {
  for (let y = 0, i = 0; y < 512; y++) {
    for (let x = 0; x < 512; x++) out[i++] = noise.sample(x, y);
  }
  return out[SAMPLES - 1];
}

function sampleCube(noise: Noise): number {
  for (let z = 0, i = 0; z < 64; z++) {
    for (let y = 0; y < 64; y++) {
      for (let x = 0; x < 64; x++) out[i++] = noise.sample(x, y, z);
    }
  }
  return out[SAMPLES - 1];
}

/** Every type goes through the same two loops first, as in a program that uses several generators. */
function sampleRows(): Row[] {
  const cellular = createNoise({ type: "cellular" });
  const smooth = SMOOTH_TYPES.map((type) => createNoise({ type }));
  for (const noise of [cellular, ...smooth]) out[0] = sampleSquare(noise) + sampleCube(noise);
  return [
    ...SMOOTH_TYPES.flatMap((type, i) => [
      compare(`${type} 2D, sample()`, SAMPLES, () => sampleSquare(smooth[i]), simplexFlat, 1),
      compare(`${type} 3D, sample()`, SAMPLES, () => sampleCube(smooth[i]), simplexCube, 1),
    ]),
    compare(
      "cellular 2D, sample(), against fastnoise-lite",
      SAMPLES,
      () => sampleSquare(cellular),
      cellularSquare,
      1,
    ),
    compare(
      "cellular 3D, sample(), against fastnoise-lite",
      SAMPLES,
      () => sampleCube(cellular),
      cellularCube,
      1,
    ),
  ];
}

function copyRow(): Row {
  const source = new Int32Array(SAMPLES);
  const copy: Job = () => {
    out.set(source);
    return out[SAMPLES - 1];
  };
  return compare("the limit: copying the output", SAMPLES, copy, simplexFlat);
}

export async function run(): Promise<Row[]> {
  return [
    ...SMOOTH_TYPES.flatMap(fillRows),
    compare(
      "cellular 2D, against fastnoise-lite",
      SAMPLES,
      filling({ type: "cellular" }, SQUARE),
      cellularSquare,
      20,
    ),
    compare(
      "cellular 3D, against fastnoise-lite",
      SAMPLES,
      filling({ type: "cellular" }, CUBE),
      cellularCube,
      20,
    ),
    ...jsRows("perlin"),
    ...jsRows("simplex"),
    ...sampleRows(),
    copyRow(),
  ];
}

/** For the gate's engines, which call a program's default export. */
export default run;
