// Two workers against one, on a 4096×4096 fill of five octaves.
import { availableParallelism } from "node:os";
import { packagePath } from "../src/host/paths.js";
import { createNoise } from "../src/index.js";
import { createPool, fillAsync, type Pool } from "../src/parallel/index.js";
import { type Row, rate } from "./measure.js";

const REGION = { width: 4096, height: 4096 };
const SAMPLES = REGION.width * REGION.height;
const ROUNDS = 8;
const TARGET = 1.6;

const noise = createNoise({ type: "simplex", octaves: 5 });

async function time(out: Int32Array, pool: Pool): Promise<number> {
  const start = performance.now();
  const { ranOn, failures } = await fillAsync(noise, out, REGION, { pool });
  if (ranOn !== "workers") throw new Error("the workers did not run", { cause: failures[0]?.error });
  return performance.now() - start;
}

async function twoAgainstOne(memory: string, out: Int32Array): Promise<Row> {
  const pools = [1, 2].map((workers) => createPool({ workers, workerUrl: packagePath("dist", "worker.js") }));
  const best = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, pool] of pools.entries()) best[i] = Math.min(best[i], await time(out, pool));
  }
  for (const pool of pools) pool.destroy();
  return {
    name: `two workers against one, ${memory}`,
    detail: `${rate(SAMPLES, best[1])} against ${rate(SAMPLES, best[0])}, on ${availableParallelism()} cores`,
    value: best[0] / best[1],
    unit: "×",
    target: { atLeast: TARGET },
  };
}

export async function run(): Promise<Row[]> {
  return [
    await twoAgainstOne("shared memory", new Int32Array(new SharedArrayBuffer(4 * SAMPLES))),
    await twoAgainstOne("plain memory", new Int32Array(SAMPLES)),
  ];
}
