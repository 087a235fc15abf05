import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { createFastNoise, createFastNoiseStack } from "../../src/fastnoiselite/index.js";
import { crc32, createNoise, createStack } from "../../src/index.js";
import { createPool, fillAsync } from "../../src/parallel/index.js";

const WORKER = pathToFileURL(resolve("dist/worker.js"));
const folder = mkdtempSync(join(tmpdir(), "fixnoise-"));
afterAll(() => rmSync(folder, { recursive: true }));

const noise = createNoise({ seed: "banana", octaves: 3 });
const REGION = { x: -100, y: 7, width: 301, height: 203 };
const SAMPLES = REGION.width * REGION.height;

const plain = (Type, length) => new Type(length);
const shared = (Type, length) => new Type(new SharedArrayBuffer(length * Type.BYTES_PER_ELEMENT));

function poolOf(options) {
  const pool = createPool({ workers: 2, threshold: 0, workerUrl: WORKER, ...options });
  onTestFinished(() => pool.destroy());
  return pool;
}

/** The real worker, but running `fault` after each task. `first()` is true once among all workers. */
function faultyWorker(name, fault) {
  const script = join(folder, `${name}.mjs`);
  const source = `
    import { mkdirSync } from "node:fs";
    import { parentPort } from "node:worker_threads";
    import ${JSON.stringify(WORKER)};
    const first = () => mkdirSync(${JSON.stringify(join(folder, name))}, { recursive: true }) !== undefined;
    parentPort.on("message", () => { ${fault} });`;
  writeFileSync(script, source);
  return script;
}

describe.each([1, 3])("%d workers", (workers) => {
  const pool = createPool({ workers, threshold: 0, workerUrl: WORKER });
  afterAll(() => pool.destroy());
  const layers = [
    { name: "a", noise: { octaves: 6 } },
    { name: "b", noise: { type: "cellular" }, blend: "max" },
  ];
  const floatLayers = [{ name: "a", noise: { noiseType: "Perlin", fractalType: "FBm" } }];
  const cases = [
    ["a noise", noise, Int32Array, REGION, {}],
    ["one long row", noise, Float32Array, { width: 20001, height: 1 }, { backend: "js" }],
    [
      "a volume in bytes",
      noise,
      Uint8Array,
      { z: -3, width: 33, height: 31, depth: 29 },
      { range: [-9000, 9000] },
    ],
    [
      "a stack from afar",
      createStack({ layers }),
      Uint16Array,
      { ...REGION, step: 9 },
      { lod: { fade: true } },
    ],
    [
      "a fractional step",
      createFastNoise({ frequency: 3 }),
      Float32Array,
      { ...REGION, y: 1e5 / 3, step: 0.1 },
      {},
    ],
    [
      "a float stack",
      createFastNoiseStack({ layers: floatLayers }),
      Float32Array,
      { ...REGION, step: 30 },
      { lod: true },
    ],
    ["an empty region", noise, Int32Array, { width: 5, height: 0 }, {}],
  ];

  test.each([
    ["plain", plain],
    ["shared", shared],
  ])("give the bytes of one fill in %s memory, with many fills at once", async (_, make) => {
    const fills = cases.map(async ([name, generator, Type, region, options]) => {
      // The margins show that nothing is written outside the region's samples.
      const length = region.width * region.height * (region.depth ?? 1) + 5;
      const [actual, expected] = [make(Type, length).fill(7), new Type(length).fill(7)];
      generator.fill(expected.subarray(3), region, options);
      const { ranOn } = await fillAsync(generator, actual.subarray(3), region, { ...options, pool });
      expect([name, ranOn, crc32(actual)]).toEqual([name, "workers", crc32(expected)]);
    });
    await Promise.all(fills);
  });
});

test("a fill below the threshold stays on the calling thread", async () => {
  const out = new Int32Array(SAMPLES);
  expect(await fillAsync(noise, out, REGION, { pool: poolOf({ threshold: SAMPLES + 1 }) })).toMatchObject({
    ranOn: "wasm",
    failures: [],
  });
  expect((await fillAsync(noise, out, REGION, { pool: poolOf({ threshold: SAMPLES }) })).ranOn).toBe(
    "workers",
  );
});

test("a workerUrl may be the text of a file: URL", async () => {
  const pool = poolOf({ workerUrl: WORKER.href });
  const { ranOn, failures } = await fillAsync(noise, new Int32Array(SAMPLES), REGION, { pool });
  expect([ranOn, failures]).toEqual(["workers", []]);
});

test("progress rises to the total", async () => {
  const calls = [];
  await fillAsync(noise, new Int32Array(SAMPLES), REGION, {
    pool: poolOf(),
    onProgress: (...call) => calls.push(call),
  });
  expect(calls.length).toBeGreaterThan(4);
  expect(calls).toEqual(calls.toSorted(([a], [b]) => a - b));
  expect(calls.at(-1)).toEqual([SAMPLES, SAMPLES]);
});

test("after an abort nothing more is written, and the pool still works", async () => {
  const pool = poolOf();
  const controller = new AbortController();
  const out = shared(Int32Array, SAMPLES).fill(1 << 30);
  const options = {
    pool,
    signal: controller.signal,
    onProgress: () => controller.abort(new Error("enough")),
  };
  await expect(fillAsync(noise, out, REGION, options)).rejects.toThrow("enough");
  const crc = crc32(out);
  expect(out.at(-1)).toBe(1 << 30);
  expect((await fillAsync(noise, new Int32Array(SAMPLES), REGION, { pool })).ranOn).toBe("workers");
  await sleep(20);
  expect(crc32(out)).toBe(crc);
});

describe("a worker that dies", () => {
  async function fillWith(options) {
    const { out, ...report } = await fillAsync(noise, new Int32Array(SAMPLES), REGION, {
      pool: poolOf(options),
    });
    expect(crc32(out)).toBe(noise.checksum(REGION));
    return report;
  }

  test.each([
    ["exits", "if (first()) process.exit(0)"],
    ["throws", "if (first()) throw new Error('boom')"],
  ])("because it %s is replaced", async (name, fault) => {
    expect(await fillWith({ workerUrl: faultyWorker(name, fault) })).toEqual({
      ranOn: "workers",
      failures: [],
    });
    expect(existsSync(join(folder, name))).toBe(true);
  });

  test.each([
    ["always exits", { workerUrl: faultyWorker("always", "process.exit(3)") }, "exited with code 3"],
    [
      "hangs",
      {
        workerUrl: faultyWorker("hangs", "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)"),
        timeoutMs: 100,
      },
      "silent for 100 ms",
    ],
    ["has no script", { workerUrl: join(folder, "missing.js") }, "missing.js"],
    ["cannot be started", { workerUrl: "not a path" }, "path"],
  ])("because it %s is reported, and the calling thread takes over", async (_, options, reason) => {
    const { ranOn, failures } = await fillWith(options);
    expect([ranOn, failures.length, failures[0].name]).toEqual(["wasm", 1, "workers"]);
    expect(failures[0].error.message).toContain(reason);
  });
});

test("destroying a pool in mid-fill falls back", async () => {
  const pool = poolOf();
  const { out, ranOn, failures } = await fillAsync(noise, new Int32Array(SAMPLES), REGION, {
    pool,
    onProgress: () => pool.destroy(),
  });
  expect([ranOn, failures[0].error.message]).toEqual(["wasm", "the pool has been destroyed"]);
  expect(crc32(out)).toBe(noise.checksum(REGION));
});

test("the shared pool finds its script, keeps the process alive while it works, and then lets it exit", () => {
  const program = `
    import { createNoise } from "fixnoise";
    import { fillAsync } from "fixnoise/parallel";
    fillAsync(createNoise(), new Uint8Array(1 << 20), { width: 1024, height: 1024 }).then(({ ranOn }) => console.log(ranOn));`;
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", program], {
    timeout: 30_000,
    encoding: "utf8",
  });
  expect(output).toBe("workers\n");
});

test.each([{ workers: 0 }, { workers: 257 }, { threshold: -1 }, { timeoutMs: 0.5 }, { worker: 2 }])(
  "a pool refuses %j",
  (options) => {
    expect(() => createPool(options)).toThrow(Object.keys(options)[0]);
  },
);
