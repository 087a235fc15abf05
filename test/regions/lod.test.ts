import { expect, test } from "vitest";
import { describe as describeLayers } from "../../src/regions/lod.js";

const octavesFrom = (first, lacunarity, count) =>
  Array.from({ length: count }, (_, i) => first / lacunarity ** i);
const detailOf = (layer, step, lod) => describeLayers([{ name: "a", ...layer }], step, lod).layers[0];
const FOUR = { wavelengths: [64, 32, 16, 8] };

test.each([
  [1, 4],
  [4, 4],
  [5, 3],
  [8, 3],
  [16, 2],
  [17, 1],
  [1e9, 1],
])("at step %d, %d octaves of 64…8 stay", (step, octaves) => {
  expect(detailOf(FOUR, step)).toEqual({
    name: "a",
    skipped: false,
    octaves,
    fade: 1,
    wavelengths: FOUR.wavelengths.slice(0, octaves),
  });
});

test("without level of detail everything stays", () => {
  expect(detailOf({ ...FOUR, maskWavelengths: [4, 2] }, 1000, false)).toMatchObject({
    octaves: 4,
    mask: { octaves: 2 },
  });
});

test("a layer is skipped only on request, once the step passes its feature size, and keeps its mask", () => {
  const cull = { cullLayers: true };
  expect(detailOf(FOUR, 65).skipped).toBe(false);
  expect(detailOf(FOUR, 64, cull).skipped).toBe(false);
  expect(detailOf({ ...FOUR, featureSize: 100 }, 65, cull).skipped).toBe(false);
  expect(detailOf({ ...FOUR, maskWavelengths: [400, 200, 100] }, 65, cull)).toMatchObject({
    skipped: true,
    octaves: 0,
    mask: { octaves: 2 },
  });
});

test.each([1.3, 2, 3, 16])(
  "with fading, detail falls without a jump as the step grows, at lacunarity %d",
  (lacunarity) => {
    const layer = { wavelengths: octavesFrom(4096, lacunarity, 4) };
    let previous = 4;
    let largestFall = 0;
    for (let step = 0.1; step < 5000; step *= 1.002) {
      const { octaves, fade } = detailOf(layer, step, { fade: true, cullLayers: true });
      const amount = octaves - 1 + fade;
      expect(amount).toBeLessThanOrEqual(previous);
      largestFall = Math.max(largestFall, previous - amount);
      previous = amount;
    }
    expect(previous).toBe(0);
    expect(largestFall).toBeLessThan(0.01);
  },
);

test("the first octave does not fade unless its layer may be skipped", () => {
  expect(detailOf(FOUR, 60, { fade: true })).toMatchObject({ octaves: 1, fade: 1 });
});

test("a step must be above 0", () => {
  expect(() => detailOf(FOUR, 0)).toThrow("step must be a finite number above 0; got 0");
});
