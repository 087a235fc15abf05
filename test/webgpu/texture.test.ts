import { describe, expect, test } from "vitest";
import { IDLE_DISPATCHES } from "../../src/webgpu/parameters.js";
import { hasTool } from "../support/tools.js";
import { useGpuPage } from "./support.js";

describe.skipIf(!hasTool("chromium"))("update", () => {
  const inPage = useGpuPage();

  test.each([
    ["rgba8unorm", undefined],
    ["r32float", { time: 12.5, scale: 7.3, offset: [-3, 0.25], seed: "banana" }],
    [
      "r32sint",
      { type: "perlin", domainWarp: true, warpStrength: 0.4, octaves: 3, lacunarity: 2.5, persistence: 0.8 },
    ],
  ])("%s with %j has the texels of a CPU fill", async (format, options) => {
    const [actual, expected] = await inPage(
      async ([format, options]) => {
        const texture = makeTexture(format, 67, 13, { mipLevelCount: 2 });
        gpu.update(texture, options);
        return [await texelsOf(texture), cpuTexelsFor(texture, options)];
      },
      [format, options],
    );
    expect(actual).toEqual(expected);
    expect(new Set(actual).size).toBeGreaterThan(50);
  });

  test("draws a slice of a 3D noise with lod and a range, and all 256 greys survive the format", async () => {
    const [actual, expected] = await inPage(async () => {
      const noise = createNoise({ type: "value", wavelength: 40, octaves: 8 });
      const texture = makeTexture("rgba8unorm", 96, 96);
      const region = { x: -100, y: 7, z: 3, step: 3 };
      const options = { lod: { fade: true }, range: [-20000, 20000] };
      gpu.update(texture, { noise, region, ...options });
      return [await texelsOf(texture), cpuTexels(texture, noise, region, options)];
    });
    expect(actual).toEqual(expected);
    expect(new Set(actual).size).toBe(256);
  });

  test("with an encoder, it records one pass and submits nothing", async () => {
    const { before, after, expected, passes } = await inPage(async () => {
      const texture = makeTexture("r32float");
      const encoder = device.createCommandEncoder();
      let passes = 0;
      const counting = { beginComputePass: () => ++passes && encoder.beginComputePass() };
      gpu.update(texture, { encoder: counting });
      const before = await texelsOf(texture);
      device.queue.submit([encoder.finish()]);
      return { before, after: await texelsOf(texture), expected: cpuTexelsFor(texture), passes };
    });
    expect([passes, new Set(before)]).toEqual([1, new Set([0])]);
    expect(after).toEqual(expected);
  });

  test("updates before one submit do not disturb each other, in any mix of encoders", async () => {
    const [actual, expected] = await inPage(async () => {
      const [first, second] = [device.createCommandEncoder(), device.createCommandEncoder()];
      const encoders = [first, first, undefined, second, undefined, first];
      const textures = encoders.map(() => makeTexture("r32float"));
      const optionsOf = (i) => ({ seed: i, time: i, octaves: i + 1 });
      for (const [i, encoder] of encoders.entries()) gpu.update(textures[i], { ...optionsOf(i), encoder });
      device.queue.submit([second.finish(), first.finish()]);
      return [
        await Promise.all(textures.map(texelsOf)),
        textures.map((texture, i) => cpuTexelsFor(texture, optionsOf(i))),
      ];
    });
    expect(actual).toEqual(expected);
  });

  // A plan of 64 layers of 24 octaves is 200 KB, so a few dozen of them fill the pages.
  test.each([
    ["its own encoder", 60, false],
    ["as many other encoders as are allowed", IDLE_DISPATCHES - 1, true],
  ])("a waiting update outlasts pages of updates in %s", async (_, count, elsewhere) => {
    const [actual, expected] = await inPage(
      async ([count, elsewhere]) => {
        const own = createGpuNoise(device);
        const noise = { wavelength: 2 ** 20, octaves: 24, persistence: 1 };
        const large = createStack({
          layers: Array.from({ length: 64 }, (_, i) => ({ name: `${i}`, noise })),
        });
        const [texture, other] = [makeTexture("r32float"), makeTexture("r32float", 1, 1)];
        const waiting = device.createCommandEncoder();
        own.update(texture, { seed: 5, encoder: waiting });
        for (let i = 0; i < count; i++) {
          own.update(other, { noise: large, encoder: elsewhere ? device.createCommandEncoder() : waiting });
        }
        device.queue.submit([waiting.finish()]);
        own.destroy();
        return [await texelsOf(texture), cpuTexelsFor(texture, { seed: 5 })];
      },
      [count, elsewhere],
    );
    expect(actual).toEqual(expected);
  });

  test("a frame compiles and allocates nothing, whichever numbers change", async () => {
    const { created, actual, expected } = await inPage(async () => {
      const { watched, calls } = watch();
      const own = createGpuNoise(watched);
      const texture = makeTexture("r32float", 3, 2);
      own.update(texture);
      calls.length = 0;
      texture.createView = () => calls.push({ name: "createView" });
      // Persistence 0 drops octaves. The frames' plans go through both pages, and into the first again.
      const optionsOf = (i) => ({
        seed: i >> 8,
        time: i,
        scale: 1 + (i >> 7),
        octaves: 24,
        persistence: i < 9 ? i / 9 : 1,
      });
      const frames = 2800;
      for (let i = 0; i < frames; i++) {
        const encoder = i % 50 === 0 ? undefined : device.createCommandEncoder();
        own.update(texture, { ...optionsOf(i), encoder });
        if (encoder && i % 100 === 99) device.queue.submit([encoder.finish()]);
      }
      const created = [...new Set(calls.map(({ name }) => name))];
      return {
        created,
        actual: await texelsOf(texture),
        expected: cpuTexelsFor(texture, optionsOf(frames - 1)),
      };
    });
    expect(created).toEqual(["createCommandEncoder"]);
    expect(actual).toEqual(expected);
  });

  test("destroy frees every buffer of its own and not the texture, and later use is an error", async () => {
    const { buffers, alive, errors, actual, expected } = await inPage(async () => {
      const { watched, calls } = watch();
      const own = createGpuNoise(watched);
      const texture = makeTexture("r32float");
      own.update(texture);
      const buffers = calls.filter(({ name }) => name === "createBuffer").map(({ result }) => result);
      const alive = new Set(buffers);
      for (const buffer of buffers) buffer.destroy = () => alive.delete(buffer);
      own.destroy();
      own.destroy();
      const fill = () => own.fill(createNoise(), new Int32Array(1), { width: 1, height: 1 });
      const errors = [await errorOf(() => own.update(texture, { seed: 1 })), await errorOf(fill)];
      return {
        buffers: buffers.length,
        alive: alive.size,
        errors,
        actual: await texelsOf(texture),
        expected: cpuTexelsFor(texture),
      };
    });
    expect([buffers, alive]).toEqual([3, 0]);
    for (const error of errors) expect(error).toMatch(/^Error: this GpuNoise has been destroyed/);
    expect(actual).toEqual(expected);
  });

  test.each(
    [
      [
        () => gpu.update(makeTexture("rgba16float")),
        'RangeError: texture.format must be one of rgba8unorm, r32float, r32sint; got "rgba16float"',
      ],
      [
        () => gpu.update(makeTexture("r32sint", 1, 1, { usage: 4 })),
        "RangeError: texture.usage must include GPUTextureUsage.STORAGE_BINDING; got 0x4",
      ],
      [
        () => gpu.update(makeTexture("r32sint", 1, 1, { dimension: "3d" })),
        'RangeError: texture.dimension must be "2d"',
      ],
      [
        () => gpu.update(makeTexture("r32sint", 1, 1, { size: [1, 1, 6] })),
        "RangeError: texture.depthOrArrayLayers must be 1; got 6",
      ],
      [() => gpu.update(makeTexture("r32sint").createView()), "TypeError: texture must be a GPUTexture"],
      [() => gpu.update(makeTexture("r32sint"), null), "TypeError: options must be an object"],
      [
        () => gpu.update(makeTexture("r32sint"), { encoder: device }),
        "TypeError: encoder must be a GPUCommandEncoder",
      ],
      [
        () => gpu.update(makeTexture("r32sint"), { octaves: 9, lacunarity: 16 }),
        "RangeError: octaves must be at most 7 here",
      ],
      [
        () => gpu.update(makeTexture("r32sint"), { noise: createNoise(), time: 1 }),
        'TypeError: options has no key "time"',
      ],
      [
        () => gpu.update(makeTexture("r32sint"), { region: {} }),
        "TypeError: noise must be what createNoise or createStack returns",
      ],
      [
        () => gpu.update(makeTexture("r32sint"), { noise: createFastNoise() }),
        "TypeError: noise must come from createNoise or createStack",
      ],
      [
        () => gpu.update(makeTexture("r32sint"), { noise: createNoise(), region: { width: 20 } }),
        "RangeError: region.width must be the texture's, 21; got 20",
      ],
      [() => createGpuNoise(navigator.gpu), "TypeError: device must be a GPUDevice"],
      [() => createGpuNoise(device, { threshold: -1 }), "RangeError: threshold must be 0 or more"],
    ].map(([action, message]) => [message, action]),
  )("%s", async (message, action) => {
    expect(await inPage(`errorOf(${action})`)).toContain(message);
  });
});
