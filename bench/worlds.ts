// Warp, stacks and level of detail, and the cases in which a fill saves least.
import { createNoise, createStack, hash, type Noise, type NoiseSettings, q16 } from "fixnoise";
import { filling } from "./core.js";
import { compare, compareTimes, type Job, type Row } from "./measure.js";
import {
  CUBE,
  cellularCube,
  SAMPLES,
  SQUARE,
  simplexCube,
  simplexSquare,
  simplexWarped,
  WARP_AMPLITUDE,
} from "./peers.js";

const out = new Int32Array(SAMPLES);

function fillingAll(noises: Noise[]): Job {
  return () => noises.reduce((sum, noise) => sum + noise.fill(out, SQUARE)[SAMPLES - 1], 0);
}

function stackRow(name: string, noise: (layer: number) => NoiseSettings): Row {
  const layers = Array.from({ length: 8 }, (_, k) => ({
    name: `${k}`,
    noise: noise(k),
    amplitude: 1 / (k + 1.5),
  }));
  const apart = layers.map((layer) => createNoise(layer.noise));
  const together = fillingAll([createStack({ layers })]);
  return compareTimes(
    `time of an 8-layer stack over its layers': ${name}`,
    together,
    fillingAll(apart),
    1.15,
  );
}

function detailRow(): Row {
  const settings = { wavelength: 16384, octaves: 8 };
  const far = { ...SQUARE, step: 4096 };
  const name = "8 octaves at step 4096, with level of detail against without";
  return compare(name, SAMPLES, filling(settings, far, { lod: true }), filling(settings, far), 4);
}

function scatteredRow(): Row {
  const noise = createNoise();
  const [xs, ys] = [0, 1].map((axis) => out.map((_, i) => hash(axis, i)));
  const ours: Job = () => noise.samplePoints(out, xs, ys)[SAMPLES - 1];
  return compare("simplex 2D, samplePoints", SAMPLES, ours, simplexSquare(1 / 100));
}

function bareKernel(): number {
  for (let y = 0, i = 0; y < 512; y++) {
    for (let x = 0; x < 512; x++) out[i++] = q16.simplex2(0, x * 655, y * 655);
  }
  return out[SAMPLES - 1];
}

function slowestRows(): Row[] {
  const flat = simplexSquare(1 / 100);
  const dearest: NoiseSettings = {
    type: "cellular",
    distance: "manhattan",
    result: "difference",
    wavelength: 1,
  };
  const bytes = new Uint8Array(SAMPLES);
  const perlin = createNoise({ type: "perlin" });
  return [
    compare("perlin 2D, into a Uint8Array", SAMPLES, () => perlin.fill(bytes, SQUARE)[SAMPLES - 1], flat),
    compare("perlin 2D, wavelength 0.3", SAMPLES, filling({ type: "perlin", wavelength: 0.3 }, SQUARE), flat),
    compare("simplex 2D, wavelength 0.3", SAMPLES, filling({ wavelength: 0.3 }, SQUARE), flat),
    compare("simplex 3D, wavelength 0.3", SAMPLES, filling({ wavelength: 0.3 }, CUBE), simplexCube),
    compare("simplex 2D, one column", SAMPLES, filling({}, { width: 1, height: SAMPLES }), flat),
    scatteredRow(),
    compare(
      "cellular 3D, Manhattan difference, wavelength 1, against fastnoise-lite's default",
      SAMPLES,
      filling(dearest, CUBE),
      cellularCube,
    ),
    compare("q16.simplex2, which is plain JS", SAMPLES, bareKernel, flat),
  ];
}

export async function run(): Promise<Row[]> {
  const warped = filling({ octaves: 5, warp: { amplitude: WARP_AMPLITUDE } }, SQUARE);
  return [
    compare("simplex 2D, 5 octaves, warped", SAMPLES, warped, simplexWarped, 4),
    stackRow("simplex, 1 to 4 octaves", (k) => ({ wavelength: 1000 / (k + 1), octaves: 1 + (k % 4) })),
    stackRow("simplex, 1 octave", (k) => ({ wavelength: 1000 / (k + 1) })),
    stackRow("Perlin, 1 octave", (k) => ({ type: "perlin", wavelength: 1000 / (k + 1) })),
    detailRow(),
    ...slowestRows(),
  ];
}
