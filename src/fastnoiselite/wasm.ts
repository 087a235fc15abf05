// The wasm back end: the passes that asm/fastnoiselite exports, strung together over one batch of points.
// The loops here mirror warp.ts, fractal.ts and layers.ts. They check nothing; fill.ts does that first.
import { WASM_BASE64 } from "../generated/fastnoiselite-wasm.js";
import type { Backend } from "../policy/options.js";
import { type Loaded, loadWasm, wasmUnavailable } from "../wasm/load.js";
import { Fractal, Transform } from "./codes.js";
import { DIRECTIONS_2D, DIRECTIONS_3D, GRADIENTS_2D, GRADIENTS_3D } from "./kernels/tables.generated.js";
import type { Curve, LayerPlan } from "./layers.js";
import type { KernelName, NoisePlan, WarpKernelName, WarpPlan } from "./plan.js";

const f = Math.fround;

const TABLES = { GRADIENTS_2D, GRADIENTS_3D, DIRECTIONS_2D, DIRECTIONS_3D };
const CONSTANTS = [
  "BATCH_SIZE",
  "AXIS",
  "POSITIONS",
  "WARPED",
  "TURNED",
  "LATTICE",
  "OCTAVE",
  "VALUE",
  "MASK",
  "RESULT",
  "CURVE",
] as const;

type PassName =
  | KernelName
  | WarpKernelName
  | `transform${2 | 3}`
  | "placeRow"
  | "startFractal"
  | "addOctave"
  | "addMean"
  | "startStack"
  | "applyCurve"
  | "blendLayer";
type Passes = Record<PassName, (...numbers: number[]) => void>;
type Constant = (typeof CONSTANTS)[number];
type Exports = Passes &
  Record<Constant | keyof typeof TABLES, WebAssembly.Global> & { memory: WebAssembly.Memory };

/** The module, with the constants of asm/fastnoiselite/memory.ts. Addresses and AXIS are in bytes. */
export interface Wasm extends Record<Constant, number> {
  passes: Passes;
  /** All of memory, which never grows. */
  floats: Float32Array;
}

function instantiate(): Loaded<Wasm> {
  const { exports, error } = loadWasm<Exports>(WASM_BASE64);
  if (!exports) return { error };
  const floats = new Float32Array(exports.memory.buffer);
  for (const [name, table] of Object.entries(TABLES))
    floats.set(table, exports[name as keyof typeof TABLES].value / 4);
  const constants = Object.fromEntries(CONSTANTS.map((name) => [name, exports[name].value]));
  return { exports: { ...(constants as Record<Constant, number>), passes: exports, floats } };
}

let loaded: Loaded<Wasm> | undefined;

/** The module, loaded on first use; or undefined where JS is asked for, or must take over. */
export function loadFloatWasm(backend?: Backend): Wasm | undefined {
  if (backend === "js") return undefined;
  loaded ??= instantiate();
  if (backend === "wasm" && !loaded.exports) throw wasmUnavailable(loaded.error);
  return loaded.exports;
}

/** Warps POSITIONS into WARPED, whose address it returns. */
export function warpBatch(wasm: Wasm, count: number, plan: WarpPlan): number {
  const { passes, WARPED, TURNED } = wasm;
  const transform = plan.dimensions === 2 ? passes.transform2 : passes.transform3;
  let { amplitude, frequency } = plan;
  transform(count, Transform.None, 1, wasm.POSITIONS, WARPED);
  for (let octave = 0; octave < plan.octaves; octave++) {
    if (octave === 0 || plan.progressive) transform(count, plan.transform, 1, WARPED, TURNED);
    transform(count, Transform.None, frequency, TURNED, wasm.LATTICE);
    passes[plan.kernelName](count, plan.seed + octave, amplitude * plan.scale, Number(plan.reduced));
    amplitude = f(amplitude * plan.gain);
    frequency = f(frequency * plan.lacunarity);
  }
  return WARPED;
}

/** Evaluates a noise at POSITIONS, and returns where the values are: in `sum`, or in OCTAVE without a fractal. */
export function noiseBatch(wasm: Wasm, count: number, plan: NoisePlan, sum: number = wasm.VALUE): number {
  const { passes, LATTICE } = wasm;
  const { fractal, octaves, standIn, radius, distance, result } = plan;
  const transform = plan.dimensions === 2 ? passes.transform2 : passes.transform3;
  const kernel = passes[plan.kernelName];
  const positions = plan.warp ? warpBatch(wasm, count, plan.warp) : wasm.POSITIONS;
  transform(count, plan.transform, plan.frequency, positions, LATTICE);
  if (fractal === Fractal.None) {
    kernel(count, plan.seed, radius, distance, result);
    return wasm.OCTAVE;
  }
  passes.startFractal(count, sum, plan.amplitude);
  for (let octave = 0; octave < octaves; octave++) {
    if (standIn && octave === octaves - 1) passes.addMean(count, sum, standIn.before, standIn.fade);
    if (octave > 0) transform(count, Transform.None, plan.lacunarity, LATTICE, LATTICE);
    kernel(count, plan.seed + octave, radius, distance, result);
    passes.addOctave(
      count,
      sum,
      fractal,
      plan.gain,
      plan.weightedStrength,
      plan.pingPongStrength,
      plan.ceiling,
    );
  }
  if (standIn) passes.addMean(count, sum, standIn.after, 0);
  return sum;
}

function curvedBatch(
  wasm: Wasm,
  count: number,
  plan: NoisePlan,
  curve: Curve | undefined,
  to: number,
): number {
  const values = noiseBatch(wasm, count, plan, to);
  if (!curve) return values;
  wasm.floats.set(curve, wasm.CURVE / 4);
  wasm.passes.applyCurve(count, values, to, curve.length / 4);
  return to;
}

/** Evaluates a stack at POSITIONS into RESULT, whose address it returns. */
export function layersBatch(wasm: Wasm, count: number, layers: readonly LayerPlan[]): number {
  wasm.passes.startStack(count);
  for (const { noise, curve, amplitude, offset, blend, factor, mask } of layers) {
    if (mask) curvedBatch(wasm, count, mask.noise, mask.curve, wasm.MASK);
    const values = curvedBatch(wasm, count, noise, curve, wasm.VALUE);
    wasm.passes.blendLayer(count, values, blend, amplitude, offset, factor, mask ? 1 : 0);
  }
  return wasm.RESULT;
}
