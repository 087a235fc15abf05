import { samplePlan } from "../../fixed/plan/sample.js";
import type { Backend } from "../policy/options.js";
import { wasmUnavailable } from "../wasm/load.js";
import type { PlanRunner, Program } from "./backend.js";
import { JS_RUNNER } from "./js.js";
import { loadWasmRunner, WasmRunner } from "./wasm.js";

let wasm: WasmRunner | { error: unknown } | undefined;

export function runnerFor(backend: Backend | undefined): PlanRunner {
  if (backend === "js") return JS_RUNNER;
  wasm ??= loadWasmRunner();
  if (wasm instanceof WasmRunner) return wasm;
  if (backend === "wasm") throw wasmUnavailable(wasm.error);
  return JS_RUNNER;
}

export function sample2(program: Program, x: number, y: number): number {
  return samplePlan(program.plan, false, x, y, 0);
}

export function sample3(program: Program, x: number, y: number, z: number): number {
  return samplePlan(program.plan, true, x, y, z);
}
