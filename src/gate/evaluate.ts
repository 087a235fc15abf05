// Computes a case in this engine, through the public API, as a user's code would.

import { crc32 } from "../../fixed/crc32.js";
import { hash } from "../../fixed/hash.js";
import * as q8 from "../../fixed/q8/index.js";
import * as q16 from "../../fixed/q16/index.js";
import { createFastNoise, createFastNoiseStack } from "../fastnoiselite/index.js";
import { createNoise, createRandom, createStack, seedOf } from "../index.js";
import type { Noise } from "../integer/noise.js";
import type { Backend } from "../regions/options.js";
import { folded, STREAM_CALLS, VECTOR_CALLS } from "./calls.js";
import {
  type CallCase,
  type Case,
  type FieldCase,
  inputsAt,
  outputSamples,
  permutationOf,
  sampleCount,
} from "./case.js";
import type { CaseOutput, Target } from "./target.js";

export type { Backend };

/** The blocks of a world share one settings object, which is compiled once. */
const generators = new WeakMap<object, Noise>();

/** The noise or stack of an "integer" case's settings. */
export function integerGenerator({ settings }: FieldCase): Noise {
  const generator =
    generators.get(settings) ??
    ("layers" in settings ? createStack(settings as never) : createNoise(settings));
  generators.set(settings, generator);
  return generator;
}

function eachSample(item: Case, compute: (...inputs: number[]) => number): Int32Array {
  return Int32Array.from({ length: sampleCount(item) }, (_, i) => compute(...inputsAt(item, i)));
}

function evaluateQ8Fill({ start, across, width, height, fbm }: CallCase): Int16Array | Uint8Array {
  const perm = q8.permutation(start[0]);
  const grid = { x: start[1], y: start[2], width, height, step: across[1] };
  if (!fbm) return q8.fillGrid(perm, new Int16Array(width * height), grid);
  return fbm.thresholds.length > 0
    ? q8.fillTiles(perm, new Uint8Array(width * height), { ...grid, ...fbm }, fbm.thresholds)
    : q8.fillFbm(perm, new Int16Array(width * height), { ...grid, ...fbm });
}

function evaluateCall(item: CallCase): Int32Array {
  if (item.method === "fill") return Int32Array.from(evaluateQ8Fill(item));
  const { call, start } = item;
  if (STREAM_CALLS[call])
    return eachSample(item, (...a) => folded(STREAM_CALLS[call].js(createRandom(a[0]), a)));
  const [format, name = format] = call.split(".");
  const functions: Record<string, unknown> = format === "q8" ? q8 : { ...q16, hash, seedOf };
  const compute = functions[name] as (...args: unknown[]) => number;
  if (VECTOR_CALLS[call]?.writes) {
    return eachSample(item, (...a) => {
      const out: number[] = [];
      compute(out, ...a);
      return folded(out);
    });
  }
  if (!permutationOf(call)) return eachSample(item, compute);
  if (permutationOf(call) === "classic") return eachSample(item, compute.bind(null, q8.classicPermutation()));
  const perm = q8.permutation(start[0]);
  return eachSample(item, (_seed, ...rest) => compute(perm, ...rest));
}

function evaluatePoints(item: FieldCase, backend: Backend): Int32Array {
  const { sample, samplePoints } = integerGenerator(item);
  const [xs, ys, zs] = [0, 1, 2].map((k) => eachSample(item, (...position) => position[k]));
  const together = (backend: Backend): Int32Array =>
    samplePoints(new Int32Array(xs.length), xs, ys, item.dimension === 3 ? zs : undefined, { backend });
  const points = together(backend);
  // `sample` is a second path, which runs on wasm wherever there is any.
  if (backend === "js" && typeof WebAssembly !== "undefined") return points;
  // Where the two paths differ one is wrong, and JS tells which to report.
  const singles = eachSample(item, sample);
  const onJs = together("js");
  return points.map((value, i) => (value === onJs[i] ? singles[i] : value));
}

function evaluateInteger(item: FieldCase, backend: Backend): Int32Array {
  if (item.method === "points") return evaluatePoints(item, backend);
  const options = { backend, lod: item.lod, range: item.output?.range };
  return outputSamples(item, (out) => integerGenerator(item).fill(out, item.region, options));
}

function evaluateFloat(item: FieldCase, backend: Backend): Int32Array {
  const { settings, region, lod } = item;
  const generator =
    item.type === "stack" ? createFastNoiseStack(settings as never) : createFastNoise(settings);
  return new Int32Array(generator.fill(new Float32Array(sampleCount(item)), region, { backend, lod }).buffer);
}

export function evaluate(item: Case, backend: Backend): CaseOutput {
  const evaluateField = item.kind === "float" ? evaluateFloat : evaluateInteger;
  const samples = item.kind === "call" ? evaluateCall(item) : evaluateField(item, backend);
  return { samples, crc: crc32(samples) };
}

/** The engine that this code is running in, as a target. */
export function localTarget(backend: Backend): Target {
  return {
    id: backend,
    group: "local",
    port: backend === "js" ? "TypeScript" : "AssemblyScript",
    run: async (cases) => ({ ranOn: "this engine", outputs: cases.map((item) => evaluate(item, backend)) }),
  };
}
