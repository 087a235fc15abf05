// Builds the object that createNoise and createStack return: checks arguments, and hands a plan to a back end.
import { crc32 } from "../../fixed/crc32.js";
import { blockRegion, blocks } from "../regions/blocks.js";
import { chunk } from "../regions/chunk.js";
import { describe } from "../regions/lod.js";
import {
  checkFillOptions,
  checkKeys,
  type FillOptions,
  type Lod,
  readLod,
  UNMAPPED_KEYS,
} from "../regions/options.js";
import { formatOf, INT32, type Output, type OutputArray } from "../regions/output.js";
import { readCoordinates } from "../regions/points.js";
import {
  checkCapacity,
  checkInt32,
  checkPositive,
  emptyRegion,
  type Region,
  readRegion,
} from "../regions/region.js";
import { Program } from "./backends/backend.js";
import { fastestRunner, runnerFor } from "./backends/index.js";
import { coarsen, outlineOf } from "./compile/detail.js";
import { fingerprintOf } from "./compile/fingerprint.js";
import { writePlan } from "./compile/plan.js";
import { type Range, rangeOf } from "./compile/range.js";
import type { Stack } from "./compile/records.js";
import { digest, seedWords } from "./compile/seeds.js";
import { quantile } from "./games/quantile.js";
import { scatter } from "./games/scatter.js";
import type { GameSource } from "./games/source.js";
import type { Noise } from "./noise.js";

const POINT_KEYS = ["backend", "range"];
const PLAN_KEYS = ["lod", "step"];
const CHECKSUM_BLOCK = 1 << 18;
/** A quadtree draws with a few steps at once, and a smooth zoom with ever new ones. */
const MAX_COARSE_STEPS = 32;
/** Sets the seeds of `scatter` apart from the identities of noises and masks. */
const SCATTER_ROLE = 2;

// Fills are synchronous, so all of them can share these, and allocate nothing. A getter among a fill's
// arguments may itself fill, so the arguments are read before these are written.
const NOTHING = new Int32Array(0);
const box = emptyRegion();
const output: Output = { array: NOTHING, format: INT32, whole: false, min: 0, max: 0 };
const outputs = [output];

function outputTo(out: OutputArray, count: number, range: Readonly<Range>): Output[] {
  output.format = formatOf(out);
  checkCapacity(out, count);
  output.array = out;
  output.min = range[0];
  output.max = range[1];
  return outputs;
}

/** Returns the program for a level of detail and a step, compiling it the first time. */
function programCache({ layers }: Stack, range: Readonly<Range>): (lod: Lod, step: number) => Program {
  const caches = new Map<Lod, Map<number, Program>>();
  return (lod, step) => {
    const known = caches.get(lod)?.get(step);
    if (known) return known;
    const cache = caches.get(lod) ?? new Map<number, Program>();
    const program = new Program(writePlan(coarsen(layers, step, lod), range));
    if (cache.size === MAX_COARSE_STEPS) cache.clear();
    caches.set(lod, cache.set(step, program));
    return program;
  };
}

/** `stack` is quantised from `settings`, which nothing else may hold. */
export function createGenerator<Settings extends { seed: number | string }>(
  kind: Noise["kind"],
  settings: Settings,
  stack: Stack,
): Noise<Settings> {
  const range = Object.freeze(rangeOf(stack.layers));
  const program = new Program(writePlan(stack.layers, range));
  const coarseProgram = programCache(stack, range);

  function sample(x: number, y: number, z?: number): number {
    if (z === undefined) return fastestRunner().sample2(program, checkInt32("x", x), checkInt32("y", y));
    return fastestRunner().sample3(program, checkInt32("x", x), checkInt32("y", y), checkInt32("z", z));
  }

  function fill<Out extends OutputArray>(out: Out, region: Region, options?: FillOptions): Out {
    const lod = checkFillOptions(options);
    const runner = runnerFor(options?.backend);
    const levels = options?.range ?? range;
    readRegion(region, box);
    outputTo(out, box.count, levels);
    if (box.count > 0) runner.fill(lod ? coarseProgram(lod, box.step) : program, box, outputs);
    output.array = NOTHING;
    return out;
  }

  const samplePoints: Noise["samplePoints"] = (out, xs, ys, zs, options) => {
    checkFillOptions(options, POINT_KEYS);
    const x = readCoordinates("xs", xs, out);
    const y = readCoordinates("ys", ys, out, x.length);
    const z = zs === undefined ? undefined : readCoordinates("zs", zs, out, x.length);
    const runner = runnerFor(options?.backend);
    runner.samplePoints(program, { x, y, z }, outputTo(out, x.length, options?.range ?? range));
    output.array = NOTHING;
    return out;
  };

  const create: Noise["create"] = (region, options) => {
    checkFillOptions(options, UNMAPPED_KEYS);
    return fill(new Int32Array(readRegion(region).count), region, options);
  };

  const checksum: Noise["checksum"] = (region, options) => {
    checkFillOptions(options, UNMAPPED_KEYS);
    const whole = readRegion(region);
    const samples = new Int32Array(Math.min(whole.count, CHECKSUM_BLOCK));
    let crc = 0;
    for (const block of blocks(whole, CHECKSUM_BLOCK)) {
      crc = crc32(fill(samples, blockRegion(whole, block), options).subarray(0, block.count), crc);
    }
    return crc;
  };

  const toPlan: Noise["toPlan"] = (options = {}) => {
    checkKeys("options", options, PLAN_KEYS);
    const lod = readLod(options.lod);
    const step = checkPositive("step", options.step ?? 1);
    return (lod ? coarseProgram(lod, step) : program).plan.slice();
  };

  const source: GameSource = {
    wrap: stack.wrap,
    deriveSeed: (seed) => digest([...seedWords(settings.seed), ...seedWords(seed), SCATTER_ROLE])[0],
    sample,
    samplePoints,
    create,
  };

  return Object.freeze<Noise<Settings>>({
    kind,
    fingerprint: fingerprintOf(stack),
    range,
    sample,
    fill,
    create,
    checksum,
    samplePoints,
    chunk,
    describe: (step, lod) => describe(stack.layers.map(outlineOf), step, lod),
    quantile: (p, options) => quantile(source, p, options),
    scatter: (region, options) => scatter(source, region, options),
    toJSON: () => JSON.parse(JSON.stringify(settings)),
    toPlan,
  });
}
