import { describe, expect, test } from "vitest";
import { hasTool } from "../support/tools.js";
import { useGpuPage } from "./support.js";

describe.skipIf(!hasTool("chromium"))("fill", () => {
  const inPage = useGpuPage();

  // The samples span all of int32, so floats have to round and the levels' range is as wide as can be.
  test.each([
    ["int32", "Int32Array"],
    ["float32", "Float32Array"],
    ["int16", "Int16Array"],
    ["uint16", "Uint16Array"],
    ["uint8", "Uint8Array"],
  ])(
    "%s, split by each limit, has a CPU fill's bytes and keeps what is around them",
    async (format, array) => {
      const { results, expected } = await inPage(
        async ([format, array]) => {
          const curve = [
            [-0.6, -256],
            [0.6, 256],
          ];
          const noise = createStack({
            layers: [{ name: "wide", noise: { type: "value", wavelength: 9 }, curve, amplitude: 130.3 }],
          });
          const region = { x: -9, y: 4, z: -1, width: 23, height: 7, depth: 5, step: 2 };
          const blank = new Uint8Array(3300).fill(0xab);
          const expected = blank.slice();
          noise.fill(new globalThis[array](expected.buffer), region);

          const lower = {};
          const { watched, calls } = watch({ limits: limitsWith(lower) });
          const own = createGpuNoise(watched);
          const results = [];
          const limits = {
            maxComputeWorkgroupsPerDimension: 1,
            maxStorageBufferBindingSize: 300,
            maxBufferSize: 511,
          };
          for (const [limit, value] of Object.entries(limits)) {
            lower[limit] = value;
            const memory = Uint8Array.of(1, 2, 3, 4, ...blank);
            await own.fill(noise, new globalThis[array](memory.buffer, 4), region);
            const { STORAGE, COPY_SRC, COPY_DST } = GPUBufferUsage;
            const buffer = device.createBuffer({ size: blank.length, usage: STORAGE | COPY_SRC | COPY_DST });
            device.queue.writeBuffer(buffer, 0, blank);
            calls.length = 0;
            const filled = own.fill(noise, buffer, region, { format });
            const passes = calls.filter(({ name }) => name === "createCommandEncoder").length;
            results.push({
              memory: [...memory],
              buffer: await bytesOf(buffer),
              passes,
              returned: (await filled) === buffer,
            });
            delete lower[limit];
          }
          own.destroy();
          return { results, expected: [...expected] };
        },
        [format, array],
      );
      const passes = Math.ceil((805 * globalThis[array].BYTES_PER_ELEMENT) / 256);
      expect(results).toEqual(
        Array(3).fill({ memory: [1, 2, 3, 4, ...expected], buffer: expected, passes, returned: true }),
      );
    },
  );

  test("a row longer than one real dispatch can be, across all of int32", async () => {
    const [actual, expected] = await inPage(async () => {
      const noise = createNoise({ type: "value", wavelength: 1e5 });
      const width = device.limits.maxComputeWorkgroupsPerDimension * 64 + 5;
      const region = { x: -(2 ** 31), width, height: 1, step: 1024 };
      return [crc32(await gpu.fill(noise, new Int32Array(width), region)), noise.checksum(region)];
    });
    expect(actual).toBe(expected);
  });

  test("fills that overlap in time keep their own results, and leave no buffer behind", async () => {
    const { actual, expected, leaked } = await inPage(async () => {
      const alive = new Set();
      function createBuffer(descriptor) {
        const buffer = device.createBuffer(descriptor);
        alive.add(buffer);
        return Object.assign(buffer, { destroy: () => alive.delete(buffer) });
      }
      const own = createGpuNoise(watch({ createBuffer }).watched);
      const before = alive.size;
      const jobs = [0, 5, 40, 11].map((width) => [
        createNoise({ type: "value", seed: width }),
        { width, height: 3 },
      ]);
      const outs = await Promise.all(
        jobs.map(([noise, region]) => own.fill(noise, new Int32Array(3 * region.width), region)),
      );
      return {
        actual: outs.map((out) => [...out]),
        expected: jobs.map(([noise, region]) => [...noise.create(region)]),
        leaked: alive.size - before,
      };
    });
    expect([actual, leaked]).toEqual([expected, 0]);
  });

  test.each([
    ["RangeError: out must hold 6 samples; its length is 5", () => [new Int32Array(5)]],
    ["TypeError: out must be an Int32Array", () => [new Float64Array(6)]],
    ['TypeError: options has no key "format"', () => [new Int32Array(6), { format: "uint8" }]],
    ["RangeError: range must be two 16.16 integers", () => [new Uint8Array(6), { range: [0, 0.5] }]],
    [
      "RangeError: out must hold 24 bytes; its size is 20",
      () => [device.createBuffer({ size: 20, usage: 128 })],
    ],
    [
      "RangeError: out.usage must include GPUBufferUsage.STORAGE",
      () => [device.createBuffer({ size: 24, usage: 8 })],
    ],
    [
      "RangeError: format must be one of int32, float32",
      () => [device.createBuffer({ size: 24, usage: 128 }), { format: "r32sint" }],
    ],
    [
      "Error: the GPU refused the fill: ",
      () => [device.createBuffer({ size: 24, usage: 128, mappedAtCreation: true })],
    ],
  ])("%s", async (message, make) => {
    const fill = `([out, options]) => gpu.fill(createNoise({ type: "value" }), out, { width: 3, height: 2 }, options)`;
    expect(await inPage(`errorOf(() => (${fill})((${make})()))`)).toContain(message);
  });
});
