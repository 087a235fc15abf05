// fixnoise/fastnoiselite against the npm package fastnoise-lite: default settings, 512×512 or 64³, one thread.
import { createFastNoise, type FastNoiseLite, type Region } from "../src/fastnoiselite/index.js";
import { compare, type Job, type Row } from "./measure.js";

const FILL_TARGETS = {
  OpenSimplex2: 10,
  OpenSimplex2S: 5,
  Cellular: 10,
  Perlin: 10,
  ValueCubic: 5,
  Value: 10,
};
const SAMPLE_TARGET = 0.8;

const SQUARE = 512;
const CUBE = 64;
const out = new Float32Array(SQUARE * SQUARE);

/**
 * A loop over the region that calls `noise[method]`. Its name makes it unique, because a loop shared by
 * several callees would stop inlining them, and slow the peer more than a user's own loop would.
 */
function pointLoop(name: string, noise: object, method: string, dimensions: number): Job {
  const [side, depth, position] = dimensions === 2 ? [SQUARE, 1, "x, y"] : [CUBE, CUBE, "x, y, z"];
  const loop = new Function(
    "noise",
    "out",
    `// ${name}
    for (let z = 0, i = 0; z < ${depth}; z++)
      for (let y = 0; y < ${side}; y++)
        for (let x = 0; x < ${side}; x++) out[i++] = noise.${method}(${position});
    return out[1];`,
  );
  return () => loop(noise, out);
}

/** The package is up to twice as fast when it has met only one type and dimension, so each row loads its own copy. */
async function freshPeer(name: string, noiseType: string): Promise<FastNoiseLite> {
  const { default: Peer } = await import(
    `${import.meta.resolve("fastnoise-lite")}?${encodeURIComponent(name)}`
  );
  const peer: FastNoiseLite = new Peer();
  peer.SetNoiseType(noiseType);
  return peer;
}

export async function run(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [noiseType, target] of Object.entries(FILL_TARGETS)) {
    const ours = createFastNoise({ noiseType });
    for (const dimensions of [2, 3]) {
      const region: Region =
        dimensions === 2 ? { width: SQUARE, height: SQUARE } : { width: CUBE, height: CUBE, depth: CUBE };
      const name = `FastNoiseLite ${noiseType} ${dimensions}D`;
      const getNoise = pointLoop(name, await freshPeer(name, noiseType), "GetNoise", dimensions);
      rows.push(
        compare(`${name} fill`, out.length, () => ours.fill(out, region)[1], getNoise, target),
        compare(
          `${name} sample`,
          out.length,
          pointLoop(name, ours, "sample", dimensions),
          getNoise,
          SAMPLE_TARGET,
        ),
      );
    }
  }
  return rows;
}
