// Loads the module that asm/fastnoiselite compiles to.
import { WASM_HEX } from "../generated/fastnoiselite-wasm.js";
import { type Loaded, loadWasm, wasmUnavailable } from "../host/wasm.js";
import type { Backend } from "../regions/options.js";
import { DIRECTIONS_2D, DIRECTIONS_3D, GRADIENTS_2D, GRADIENTS_3D } from "./kernels/tables.generated.js";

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
  "BLOCK_WIDTH",
  "BLOCK_HEIGHT",
  "COLUMN_X",
  "ROW_Y",
  "ROW_Z",
  "BLOCK",
  "CHANNEL",
] as const;

type PassName =
  | "placeRows"
  | "placeColumns"
  | "collect"
  | "transform"
  | "noise"
  | "warp"
  | "startFractal"
  | "addOctave"
  | "addMean"
  | "startStack"
  | "applyCurve"
  | "blendLayer";
type Passes = Record<PassName, (...numbers: number[]) => void> &
  Record<"samplePlain" | "sampleFractal", (...numbers: number[]) => number>;
type Constant = (typeof CONSTANTS)[number];
type Exports = Passes &
  Record<Constant | keyof typeof TABLES, WebAssembly.Global> & { memory: WebAssembly.Memory };

/** The module, with the constants of its memory.ts and grid.ts. Addresses, AXIS and CHANNEL are in bytes. */
export interface Wasm extends Record<Constant, number> {
  passes: Passes;
  /** All of memory, which never grows. */
  floats: Float32Array;
}

function instantiate(): Loaded<Wasm> {
  const { exports, error } = loadWasm<Exports>(WASM_HEX);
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
