// Runs inside an engine that has WebGPU: times its adapter against wasm on one thread of the same engine.
import { requestDevice } from "../src/gate/webgpu-local.js";
import { createNoise } from "../src/index.js";
import { createGpuNoise, textureSettings } from "../src/webgpu/index.js";

/** Times are the best of several runs, in milliseconds. */
export interface Timings {
  adapter: string;
  side: number;
  update: number;
  wasmBytes: number;
  fill: number;
  wasmWords: number;
}

const RUNS = 3;
/** Enough frames to hide the wait for the queue, on a real GPU. */
const FRAMES = 32;

/** The first run is not counted, because it compiles. */
async function best(work: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run <= RUNS; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return Math.min(...times.slice(1));
}

export default async function run(): Promise<Timings> {
  const { device, adapter } = await requestDevice();
  const gpu = createGpuNoise(device);
  const [side, frames] = adapter.endsWith("(software)") ? [256, 1] : [2048, FRAMES];
  const usage = GPUTextureUsage.STORAGE_BINDING;
  const texture = device.createTexture({ size: [side, side], format: "rgba8unorm", usage });
  const { settings, region } = textureSettings(texture);
  const noise = createNoise(settings);
  const bytes = new Uint8Array(side * side);
  const words = new Int32Array(side * side);

  const drawAndWait = (): Promise<unknown> => {
    for (let time = 0; time < frames; time++) gpu.update(texture, { time });
    return device.queue.onSubmittedWorkDone();
  };
  return {
    adapter,
    side,
    update: (await best(drawAndWait)) / frames,
    wasmBytes: await best(() => noise.fill(bytes, region, { backend: "wasm" })),
    fill: await best(() => gpu.fill(noise, words, region)),
    wasmWords: await best(() => noise.fill(words, region, { backend: "wasm" })),
  };
}
