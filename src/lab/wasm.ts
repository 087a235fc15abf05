import { createNoise } from "../index.js";

/** Why the wasm back end cannot run in this tab, or undefined if it can. */
export function wasmProblem(): string | undefined {
  try {
    createNoise().create({ width: 1, height: 1 }, { backend: "wasm" });
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}
