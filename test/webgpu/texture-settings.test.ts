import fc from "fast-check";
import { expect, test } from "vitest";
import { createNoise } from "../../src/index.js";
import { textureSettings } from "../../src/webgpu/index.js";

const SIZE = { width: 512, height: 256 };

test("the defaults are six octaves of simplex noise, two cells across", () => {
  expect(textureSettings(SIZE)).toEqual({
    settings: {
      seed: 0,
      type: "simplex",
      wavelength: 65536,
      octaves: 6,
      persistence: 0.5,
      lacunarity: 2,
      warp: null,
    },
    region: { x: 0, y: 0, width: 512, height: 256, step: 256 },
  });
});

test("offset and warpStrength are in cells, and time is in tenths of one", () => {
  const options = { time: 10, offset: [2, -3], domainWarp: true, warpStrength: 0.5 };
  const { settings, region } = textureSettings(SIZE, options);
  expect([region.x, region.y, settings.warp]).toEqual([3 * 65536, -2 * 65536, { amplitude: 32768 }]);
});

test("scale is exact at any size, and any time gives a region that can be filled", () => {
  const side = fc.integer({ min: 1, max: 16384 });
  const cells = fc.double({ min: -4096, max: 4096, noNaN: true });
  const options = fc.record({
    scale: fc.double({ min: 1 / 8, max: 4096, noNaN: true }),
    time: fc.oneof(fc.double({ noNaN: true, noDefaultInfinity: true }), fc.integer()),
    offset: fc.tuple(cells, cells),
    octaves: fc.constant(24),
  });
  const holds = fc.property(side, options, (width, options) => {
    const { settings, region } = textureSettings({ width, height: 1 }, options);
    expect((region.step * width) / settings.wavelength).toBeCloseTo(options.scale, 9);
    expect(createNoise(settings).create({ ...region, width: 1 })).toHaveLength(1);
  });
  fc.assert(holds, { seed: 1, numRuns: 200 });
});

test("scrolling turns round without a jump", () => {
  const x = (time) => textureSettings(SIZE, { time }).region.x / 65536;
  expect([40950, 40960, 40970, 122870, 122880, 122890, -40970].map(x)).toEqual([
    4095, 4096, 4095, -4095, -4096, -4095, -4095,
  ]);
});

test.each([
  [{ scale: 0 }, RangeError, /^scale must be a number from/],
  [{ time: Number.NaN }, RangeError, /^time must be/],
  [{ time: "1" }, TypeError, /^time must be/],
  [{ offset: [1] }, RangeError, /^offset must be a list of 2/],
  [{ offset: [0, 5000] }, RangeError, /^offset\[1\] must be a number from -4096 to 4096; got 5000/],
  [{ type: "cellular" }, RangeError, /^type must be one of simplex, perlin/],
  [{ domainWarp: 1 }, TypeError, /^domainWarp must be true or false/],
  [{ octave: 3 }, TypeError, /did you mean "octaves"/],
  [{ domainwarp: true }, TypeError, /did you mean "domainWarp"/],
  [
    { scale: 1 / 1024, offset: [4096, 0] },
    RangeError,
    /^offset and time must keep the texture within 4095 cells/,
  ],
])("%j is refused", (options, Kind, message) => {
  expect(() => textureSettings(SIZE, options)).toThrow(Kind);
  expect(() => textureSettings(SIZE, options)).toThrow(message);
});
