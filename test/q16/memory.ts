// Measures the memory that fills take. runtime.test.ts bundles this, and runs it with `--expose-gc`.
import { createNoise, createStack } from "../../src/index.js";

const FILLS = 1000;

/** `external` counts typed arrays and wasm's memory. */
function bytesInUse(): number {
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

/** The least of a few rounds, since compiling allocates until the code has settled. */
function bytesPerCall(fill: () => unknown): number {
  const rounds = Array.from({ length: 6 }, () => {
    globalThis.gc({ type: "minor" });
    const before = process.memoryUsage().heapUsed;
    for (let i = 0; i < FILLS; i++) fill();
    return Math.abs(process.memoryUsage().heapUsed - before) / FILLS;
  });
  return Math.min(...rounds);
}

export function measure(backend: "js" | "wasm") {
  const perlin = createNoise({ type: "perlin" });
  const stack = createStack({
    wrap: [4096],
    layers: [
      { name: "a", noise: { fractal: "ridged", octaves: 2, warp: { amplitude: 9 } } },
      { name: "b", noise: { type: "cellular" }, mask: { type: "value" }, amplitude: 200, blend: "multiply" },
    ],
  });
  const options = { backend };

  const large = new Uint8Array(5_000_000);
  globalThis.gc();
  const before = bytesInUse();
  // As int32, each of these would take 20 MB.
  perlin.fill(large, { width: 5_000_000, height: 1 }, options);
  perlin.fill(large, { width: 2500, height: 2000 }, options);
  perlin.fill(large, { width: 250, height: 200, depth: 100 }, options);
  perlin.checksum({ width: 2500, height: 2000 }, options);
  stack.fill(large, { width: 300, height: 100, depth: 2 }, options);
  const scratchBytes = bytesInUse() - before;

  const [ints, floats] = [new Int32Array(99), new Float32Array(99)];
  const flat = { x: 2 ** 31 - 999, width: 5, height: 2, step: 40 };
  const solid = { z: -(2 ** 31), width: 2, height: 2, depth: 2 };
  const coarse = { backend, lod: { fade: true }, range: [0, 65536] as const };
  const bytesPerFill = {
    noise: bytesPerCall(() => perlin.fill(ints, flat, options)),
    "a stack in 3D": bytesPerCall(() => stack.fill(floats, solid, options)),
    "levels, with level of detail": bytesPerCall(() => stack.fill(large, flat, coarse)),
  };
  return { bytesPerFill, scratchBytes };
}
