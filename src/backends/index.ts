import { samplePlan } from "../../fixed/plan/sample.js";
import type { Backend } from "../policy/options.js";
import type { PlanRunner, Program } from "./backend.js";
import { JS_RUNNER } from "./js.js";

export function runnerFor(_backend: Backend | undefined): PlanRunner {
  return JS_RUNNER;
}

export function sample2(program: Program, x: number, y: number): number {
  return samplePlan(program.plan, false, x, y, 0);
}

export function sample3(program: Program, x: number, y: number, z: number): number {
  return samplePlan(program.plan, true, x, y, z);
}
