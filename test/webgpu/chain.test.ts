// The GPU's link of the fallback chain, and what takes over from it.

import { describe, expect, test } from "vitest";
// Namespaces, because Vitest would rewrite a named import inside the functions that go to the page.
import * as floatHere from "../../src/fastnoiselite/index.js";
import * as here from "../../src/index.js";
import { hasTool } from "../support/tools.js";
import { useGpuPage } from "./support.js";

const SETTINGS = { type: "value", wavelength: 20 };
const REGION = { x: -7, width: 128, height: 64 };
const CRC = here.createNoise(SETTINGS).checksum(REGION);

/** Runs in the page: one `fillAsync` on a device of its own, which `trouble` is done to. */
async function fillWith({
  settings,
  region,
  trouble,
  threshold = 0,
  workers = false,
  float = false,
  backend,
}) {
  const { device } = await requestDevice();
  // 16 passes, so that there is a middle.
  Object.defineProperty(device, "limits", { value: limitsWith({ maxComputeWorkgroupsPerDimension: 8 }) });
  const gpu = createGpuNoise(device, { threshold });
  const pool = workers && createPool({ workers: 1, threshold: 0, workerUrl: "/worker.js" });
  const aborter = new AbortController();
  const troubles = {
    lost: () => device.destroy(),
    destroyed: () => gpu.destroy(),
    aborted: () => aborter.abort(new Error("enough")),
    refused: () =>
      Object.assign(device, {
        createShaderModule: () => GPUDevice.prototype.createShaderModule.call(device, { code: "?" }),
      }),
  };
  const [what, when] = trouble?.split(" ") ?? [];
  if (when === "before") troubles[what]();
  if (what === "lost" && when === "before") await device.lost;

  const progress = [];
  function onProgress(done) {
    if (progress.push(done) === 3 && when === "midway") troubles[what]();
  }
  const noise = float ? createFastNoise() : createNoise(settings);
  const out = new (float ? Float32Array : Int32Array)(region.width * region.height);
  try {
    const options = { accelerators: [gpu], pool, onProgress, backend, signal: aborter.signal };
    const { ranOn, failures } = await fillAsync(noise, out, region, options);
    return {
      ranOn,
      crc: crc32(out),
      failures: failures.map(({ name, error }) => `${name}: ${error.message}`),
      progress,
    };
  } catch (error) {
    return { error: error.message, progress, written: out.findLastIndex((sample) => sample !== 0) + 1 };
  } finally {
    if (pool) pool.destroy();
    device.destroy();
  }
}

describe.skipIf(!hasTool("chromium"))("fillAsync with a GPU", () => {
  const inPage = useGpuPage();
  const fill = (options) => inPage(fillWith, { settings: SETTINGS, region: REGION, ...options });

  test("the GPU goes first, and reports its progress", async () => {
    const progress = Array.from({ length: 16 }, (_, i) => 512 * (i + 1));
    expect(await fill({ workers: true, threshold: 8192 })).toEqual({
      ranOn: "webgpu",
      crc: CRC,
      failures: [],
      progress,
    });
  });

  test("it takes a fill's lod and range", async () => {
    const options = { lod: true, range: [-9000, 9000] };
    const settings = { ...SETTINGS, octaves: 8 };
    const result = await inPage(
      async ([settings, region, options]) => {
        const accelerators = [createGpuNoise(device, { threshold: 0 })];
        const { ranOn, out } = await fillAsync(createNoise(settings), new Uint16Array(8192), region, {
          ...options,
          accelerators,
        });
        return [ranOn, crc32(out)];
      },
      [settings, REGION, options],
    );
    expect(result).toEqual([
      "webgpu",
      here.crc32(here.createNoise(settings).fill(new Uint16Array(8192), REGION, options)),
    ]);
  });

  test("it declines a small job, and float noise", async () => {
    expect(await fill({ threshold: 8193, workers: true })).toMatchObject({
      ranOn: "workers",
      crc: CRC,
      failures: [],
    });
    expect(await fill({ float: true })).toMatchObject({
      ranOn: "wasm",
      crc: floatHere.createFastNoise().checksum(REGION),
      failures: [],
    });
  });

  test.each([
    ["lost before", { workers: true }, "workers", /^webgpu: the GPU device was lost/],
    ["lost before", { backend: "js" }, "js", /^webgpu: the GPU device was lost/],
    ["lost midway", { workers: true }, "workers", /^webgpu: .*(lost|destroyed)/i],
    ["lost midway", {}, "wasm", /^webgpu: .*(lost|destroyed)/i],
    ["destroyed midway", {}, "wasm", /^webgpu: this GpuNoise has been destroyed/],
    ["refused before", {}, "wasm", /^webgpu: the GPU refused the fill/],
  ])("%s, with %j, falls back to %s with the same bytes", async (trouble, options, ranOn, failure) => {
    expect(await fill({ trouble, ...options })).toMatchObject({
      ranOn,
      crc: CRC,
      failures: [expect.stringMatching(failure)],
    });
  });

  test("an abort stops the GPU, and nothing takes over", async () => {
    expect(await fill({ trouble: "aborted midway" })).toEqual({
      error: "enough",
      progress: [512, 1024, 1536],
      written: 1536,
    });
  });

  test("update says when the device is lost", async () => {
    const error = await inPage(async () => {
      const { device } = await requestDevice();
      const gpu = createGpuNoise(device);
      const texture = device.createTexture({
        size: [1, 1],
        format: "r32sint",
        usage: GPUTextureUsage.STORAGE_BINDING,
      });
      device.destroy();
      await device.lost;
      return errorOf(() => gpu.update(texture));
    });
    expect(error).toMatch(/^Error: the GPU device was lost/);
  });
});
