// Random worlds of formulas against the BigInt reference, which evaluates each tree as it is written.

import fc from "fast-check";
import { expect, test } from "vitest";
import { createWorld } from "../../src/index.js";
import { createGenerator } from "../reference/q16.js";
import { randomWorlds, worldIfValid } from "../support/formulas.js";
import { expectedSamples } from "../support/plans.js";
import * as any from "./arbitraries.js";
import { BACKENDS, expectSame, generatorOf } from "./support.js";

test("both refuse the same worlds, and agree on the others' fingerprints, ranges and samples", () => {
  let varied = 0;
  for (const { settings, region: full, lod } of randomWorlds(100)) {
    const name = JSON.stringify({ settings, full, lod });
    const world = worldIfValid(settings);
    const references = () => ["first", "last"].map((field) => createGenerator(settings, { field }));
    if (!world) {
      expect(references, name).toThrow(SyntaxError);
      continue;
    }
    const [field, exact] = [world.field("last"), references()[1]];
    expect([field.fingerprint, field.range, field.needsZ], name).toEqual([
      exact.fingerprint,
      exact.range,
      exact.needsZ,
    ]);

    const region = { ...full, width: Math.min(full.width, 3), height: Math.min(full.height, 2) };
    const expected = exact.create(region, { lod });
    const plan = world.toPlan({ entries: [["last"]], lod, step: region.step, plain: true });
    expectSame(expectedSamples({ name, plan, region }), expected, `unoptimised ${name}`);
    for (const backend of BACKENDS)
      expectSame(field.create(region, { lod, backend }), expected, `${backend} ${name}`);
    if (new Set(expected).size > 1) varied++;
  }
  expect(varied).toBeGreaterThan(50);
});

test("a derivative of any noise or stack is the reference's", () => {
  const settings = fc.oneof(any.noiseSettings({}, 4), any.stackSettings(any.noiseSettings({}, 2), 2));
  const per = any.oneOf([1, 0.01, 100, 2 ** 20, 2 ** 31]);
  const drawn = fc.tuple(settings, any.regionsOf(any.sizesUpTo(3, 1, 1)), any.whole(0, 5), per);
  for (const [settings, region, axis, per] of fc.sample(drawn, { seed: 2, numRuns: 150 })) {
    const derivative = ["xyz"[axis % ("z" in region ? 3 : 2)], per];
    const [actual, exact] = [
      generatorOf(settings).derivative(...derivative),
      createGenerator(settings, { derivative }),
    ];
    const name = JSON.stringify({ settings, region, derivative });
    expect([actual.fingerprint, actual.range], name).toEqual([exact.fingerprint, exact.range]);
    const expected = exact.create(region);
    for (const backend of BACKENDS)
      expectSame(actual.create(region, { backend }), expected, `${backend} ${name}`);
  }
});

const FOREST = { seed: "forest", wrap: [0, 210], fields: { wet: { wavelength: 30 }, trees: "0.5 + wet" } };

test.each([
  [{ x: -40, y: -30, width: 90, height: 60 }, 7],
  [{ x: 2 ** 31 - 30, y: 200, z: -9, width: 10, height: 7, depth: 5, step: 3 }, 5],
])("scatter with a density keeps the reference's points in %j", (region, spacing) => {
  const { field } = createWorld(FOREST);
  const [wet, trees] = ["wet", "trees"].map((name) => createGenerator(FOREST, { field: name }));
  const all = wet.scatter(region, { spacing, seed: "oak" });
  const kept = wet.scatter(region, { spacing, seed: "oak", density: trees });
  expect(kept.length).toBeGreaterThan(all.length / 4);
  expect(kept.length).toBeLessThan(0.8 * all.length);
  expect(field("wet").scatter(region, { spacing, seed: "oak" })).toEqual(all);
  expect(field("wet").scatter(region, { spacing, seed: "oak", density: field("trees") })).toEqual(kept);
});

test.each([
  ["a number", { last: -1.5e-3 }],
  ["a number too large for a value", { far: 2e9, last: "x - far" }],
  [
    "pasted symbols and any letter case",
    { Wet: {}, last: "2 × WET − MulDiv(wet, 3, 4) ÷ .5e1\u200b ≥ +Random('Dice')" },
  ],
])("the reference reads %s alike", (_, fields) => {
  for (const field of Object.keys(fields)) {
    const [actual, exact] = [createWorld({ fields }).field(field), createGenerator({ fields }, { field })];
    const facts = ({ fingerprint, range, create }) => [
      fingerprint,
      range,
      create({ x: 1999999998, width: 4, height: 1 }),
    ];
    expect(facts(actual)).toEqual(facts(exact));
  }
});
