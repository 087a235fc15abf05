// The shader against wasm, on whatever adapter Chromium and Deno find. Each row names its adapter, and one
// marked "(software)" is a CPU imitating a GPU: it says nothing about a real one.
import { bundle } from "../src/gate/engines/bundle.js";
import { Unavailable } from "../src/gate/target.js";
import { WEBGPU_ENGINES } from "../src/gate/targets/webgpu.js";
import { packagePath } from "../src/host/paths.js";
import { type Row, rate } from "./measure.js";
import type { Timings } from "./webgpu-page.js";

function rowsOf({ adapter, side, update, wasmBytes, fill, wasmWords }: Timings): Row[] {
  const against = (what: string, gpu: number, wasm: number): Row => ({
    name: `WebGPU ${what}, ${side}², 6 simplex octaves, against wasm, on ${adapter}`,
    detail: `${rate(side * side, gpu)} against ${rate(side * side, wasm)}`,
    value: wasm / gpu,
    unit: "×",
  });
  return [against("update", update, wasmBytes), against("fill and readback", fill, wasmWords)];
}

export async function run(): Promise<Row[]> {
  const program = await bundle({ entryPoints: [packagePath("bench/webgpu-page.ts")] });
  const rows: Row[] = [];
  for (const engine of WEBGPU_ENGINES) {
    try {
      const { result } = await engine.run(program, null, { timeoutMs: 120_000 });
      rows.push(...rowsOf(result as Timings));
    } catch (error) {
      if (!(error instanceof Unavailable)) throw error;
      console.log(`WebGPU in ${engine.id}: not run (${error.message})`);
    }
  }
  return rows;
}
