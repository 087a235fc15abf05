import { execFileSync } from "node:child_process";
import { expect, test, vi } from "vitest";
import { createFastNoise } from "../../src/fastnoiselite/index.js";
import { crc32, createNoise } from "../../src/index.js";
import { fillAsync } from "../../src/parallel/index.js";

const noise = createNoise({ seed: 3, type: "perlin" });
const REGION = { x: 5, y: -5, width: 600, height: 500 };
const SAMPLES = REGION.width * REGION.height;

const working = (name) => ({
  name,
  accepts: () => true,
  run: vi.fn(async (job) => void job.noise.fill(job.out, job.region, job.options)),
});
const declining = (name) => ({ ...working(name), accepts: () => false });
const failing = (name) => ({
  ...working(name),
  async run(job) {
    job.out.fill(-1);
    job.onProgress(job.count - 1, job.count);
    throw new Error(`${name} was lost`);
  },
});

test.each([
  [
    "the first accelerator",
    { accelerators: [working("a"), working("b")], pool: working("workers") },
    "a",
    [],
  ],
  ["the next if it declines", { accelerators: [declining("a"), working("b")] }, "b", []],
  ["the workers if it fails", { accelerators: [failing("a")], pool: working("workers") }, "workers", ["a"]],
  [
    "wasm if they fail too",
    { accelerators: [failing("a")], pool: failing("workers") },
    "wasm",
    ["a", "workers"],
  ],
  ["JS on request", { pool: false, backend: "js" }, "js", []],
])(
  "a fill runs on %s, with the same bytes and progress that only rises",
  async (_, options, name, failed) => {
    const progress = [];
    const onProgress = (done) => progress.push(done);
    const { out, ranOn, failures } = await fillAsync(noise, new Int32Array(SAMPLES), REGION, {
      ...options,
      onProgress,
    });
    expect([ranOn, failures.map((failure) => failure.name)]).toEqual([name, failed]);
    expect(crc32(out)).toBe(noise.checksum(REGION));
    expect(progress).toEqual([...new Set(progress)].sort((a, b) => a - b));
    expect(progress.at(-1)).toBe(SAMPLES);
  },
);

test.each([
  ["js", "there is no wasm", "globalThis.WebAssembly", "{ pool: false }"],
  ["wasm", "Node is older than 20.16", "process.getBuiltinModule", "{ pool: createPool({ threshold: 0 }) }"],
])("a fill runs on %s where %s", (name, _, missing, options) => {
  const program = `
    delete ${missing};
    const { createNoise, crc32 } = await import("fixnoise");
    const { createPool, fillAsync } = await import("fixnoise/parallel");
    const { ranOn, out, failures } = await fillAsync(createNoise(), new Int32Array(64), { width: 8, height: 8 }, ${options});
    console.log(JSON.stringify([ranOn, crc32(out), failures]));`;
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", program], { encoding: "utf8" });
  expect(JSON.parse(output)).toEqual([name, createNoise().checksum({ width: 8, height: 8 }), []]);
});

test.each([
  ["a short array", noise, new Int32Array(9), REGION, {}, "must hold 300000 samples"],
  ["a wrong array", createFastNoise(), new Int32Array(9), { width: 3, height: 3 }, {}, "Float32Array"],
  ["a bad region", noise, new Int32Array(9), { x: 0.5, width: 3, height: 3 }, {}, "region.x"],
  ["a bad option", noise, new Int32Array(9), { width: 3, height: 3 }, { lod: 3 }, "lod must be"],
  [
    "an unknown option",
    noise,
    new Int32Array(9),
    { width: 3, height: 3 },
    { sigal: 1 },
    'did you mean "signal"?',
  ],
  [
    "floats too far out",
    createFastNoise(),
    new Float32Array(9),
    { width: 3, height: 3, step: 1e12 },
    {},
    RangeError,
  ],
  [
    // The rotation keeps the first and the last sample in range, and takes other corners out of it.
    "floats too far out at a side corner",
    createFastNoise({ frequency: 1 }),
    new Float32Array(8),
    { x: -1.5e9, y: -1.5e9, z: -1.5e9, width: 2, height: 2, depth: 2, step: 3e9 },
    {},
    RangeError,
  ],
  [
    "an aborted signal",
    noise,
    new Int32Array(9),
    { width: 3, height: 3 },
    { signal: AbortSignal.abort() },
    "aborted",
  ],
])(
  "%s is refused before anything is tried or written",
  async (_, generator, out, region, options, message) => {
    const first = working("a");
    await expect(fillAsync(generator, out, region, { ...options, accelerators: [first] })).rejects.toThrow(
      message,
    );
    expect(first.run).not.toHaveBeenCalled();
    expect(out.every((sample) => sample === 0)).toBe(true);
  },
);

test("an error from onProgress ends the fill, and is not taken for a failing link", async () => {
  const onProgress = vi.fn().mockImplementationOnce(() => {
    throw new Error("mine");
  });
  await expect(
    fillAsync(noise, new Int32Array(SAMPLES), REGION, { accelerators: [failing("a")], onProgress }),
  ).rejects.toThrow("mine");
});

test("a long fill on the calling thread lets an abort through", async () => {
  const slow = createNoise({ type: "cellular", wavelength: 3, octaves: 2 });
  const region = { width: 4096, height: 4096 };
  const fill = fillAsync(slow, new Uint8Array(4096 * 4096), region, {
    pool: false,
    signal: AbortSignal.timeout(1),
  });
  await expect(fill).rejects.toThrow("timeout");
});
