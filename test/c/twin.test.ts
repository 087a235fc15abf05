// The C twin against the TypeScript port, on far more than the gate pins, with every warning an error.
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { PLAN_MAGIC, PLAN_VERSION } from "../../fixed/q16/layout.generated.js";
import { crc32, hash, q16 } from "../../src/index.js";
import * as any from "../q16/arbitraries.js";
import { expectSame, generatorOf } from "../q16/support.js";
import { expectedSamples, oddPlans } from "../support/plans.js";
import { hasTool } from "../support/tools.js";
import { changed, damagedPlans, FAULTS, SOUND_PLAN, STEP_AT_START, shortenedPlans } from "./damage.js";
import {
  build,
  buildFor6502,
  DRIVER,
  libraryFor6502,
  Q16_SOURCES,
  runCalls,
  runPlans,
  STATUS,
  scratchFolders,
  TWIN,
} from "./support.js";

const SEED = 1993;
const newFolder = scratchFolders();

const draw = (arbitrary, numRuns: number) => fc.sample(arbitrary, { seed: SEED, numRuns });

function bareResults([seed, x, y, z]: number[]): number[] {
  return [
    ...[q16.perlin2, q16.simplex2, q16.value2, q16.cellular2].map((kernel) => kernel(seed, x, y)),
    ...[q16.perlin3, q16.simplex3, q16.value3, q16.cellular3].map((kernel) => kernel(seed, x, y, z)),
    ...[q16.mul(x, y), q16.div(x, y), q16.lerp(x, y, z), q16.sqrt(x), q16.fromInt(x), q16.toInt(x)],
    ...[hash(seed, x, y, z), crc32(Int32Array.of(x, y, z))],
  ];
}

function expectCalls(driver: string[], count: number): void {
  const calls = draw(fc.tuple(any.int32, any.int32, any.int32, any.int32), count);
  expectSame(runCalls(driver, calls), Int32Array.from(calls.flatMap(bareResults)), "16 results a call");
}

function drawWorlds(settings, sizes, count: number) {
  const drawn = draw(
    fc.tuple(settings, any.regionsOf(sizes), fc.option(any.lod, { freq: 2, nil: false })),
    count,
  );
  return drawn.map(([settings, region, lod]) => {
    const noise = generatorOf(settings);
    return {
      name: JSON.stringify({ settings, region, lod }),
      plan: noise.toPlan({ lod, step: region.step }),
      region,
      expected: noise.create(region, { backend: "js", lod }),
    };
  });
}

function expectWorlds(driver: string[], method, worlds): void {
  for (const [i, { status, samples }] of runPlans(driver, method, worlds).entries()) {
    expect(status, worlds[i].name).toBe(STATUS.OK);
    expectSame(samples, worlds[i].expected, worlds[i].name);
  }
}

/** Wavelengths that leave several lines in a cell, where a fill keeps rows and searches blocks. */
const smooth = (type: string) =>
  any.whole(2, 90).chain((wavelength) => any.noiseSettings({ type, wavelength, warp: undefined }, 3));
const unitSteps = (worlds) => worlds.filter(({ region }) => region.step <= 40);

const WORLDS = [
  ...drawWorlds(any.noiseSettings(), any.sizesUpTo(20, 6, 2), 250),
  ...drawWorlds(any.stackSettings(), any.sizesUpTo(12, 4, 2), 100),
  ...drawWorlds(
    any.stackSettings(any.noiseSettings({}, 1), 2),
    any.oneOf([
      [137, 35],
      [9, 131, 2],
    ]),
    6,
  ),
  ...["perlin", "simplex", "value", "cellular", "cellular"].flatMap((type) =>
    unitSteps(drawWorlds(smooth(type), any.sizesUpTo(45, 40, 2), 40)),
  ),
  ...oddPlans(400).map((job) => ({ ...job, expected: expectedSamples(job) })),
];

const SANITIZE = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
const BUILDS = [
  { name: "gcc, vectorised", compiler: ["gcc", "-std=c89", "-O3", "-march=native"] },
  { name: "clang as C++, vectorised", compiler: ["clang++", "-x", "c++", "-O2", "-march=native"] },
  { name: "gcc, with the smallest tiles", compiler: ["gcc", "-std=c11", "-DFIXNOISE_TILE=8"] },
  { name: "clang, under ASan and UBSan", compiler: ["clang", "-std=c89", ...SANITIZE], isSanitized: true },
];

for (const { name, compiler, isSanitized } of BUILDS) {
  describe.skipIf(!hasTool(compiler[0]))(name, () => {
    let driver: string[];
    beforeAll(() => {
      driver = build(newFolder(), [...compiler, `-I${TWIN}`], [DRIVER, ...Q16_SOURCES]);
    });

    test("arithmetic, hashes and bare kernels equal TypeScript's", () => expectCalls(driver, 10_000));
    test("random worlds equal TypeScript's, by points", () => expectWorlds(driver, "points", WORLDS));
    test("random worlds equal TypeScript's, by fill", () => expectWorlds(driver, "fill", WORLDS));
    if (isSanitized) describe("bad input", () => testBadInput(() => driver));
  });
}

describe.skipIf(!hasTool("cc65"))("cc65, whose int has 16 bits", () => {
  const worlds = [
    ...drawWorlds(any.noiseSettings({}, 2), any.sizesUpTo(10, 3, 1), 30),
    ...drawWorlds(any.stackSettings(any.noiseSettings({}, 1), 3), any.sizesUpTo(3, 2, 1), 15),
  ];
  let points: string[];
  let fill: string[];
  beforeAll(() => {
    const library = libraryFor6502(newFolder(), Q16_SOURCES);
    points = buildFor6502(newFolder(), DRIVER, library, [`-I${TWIN}`, "-DNO_FILL"]);
    fill = buildFor6502(newFolder(), DRIVER, library, [`-I${TWIN}`, "-DNO_POINTS"]);
  });

  test("arithmetic, hashes and bare kernels equal TypeScript's", () => expectCalls(points, 150));
  test("random worlds equal TypeScript's, by points", () => expectWorlds(points, "points", worlds));
  test("random worlds equal TypeScript's, by fill", () => expectWorlds(fill, "fill", worlds));
});

function testBadInput(driver: () => string[]): void {
  const region = { x: -3, y: any.INT32_MAX - 1, width: 2, height: 2 };
  const statusesOf = (plans) => {
    const jobs = plans.map((plan) => ({ plan, region }));
    return runPlans(driver(), "fill", jobs).map(({ status }) => status);
  };

  test("a plan's status says what is wrong with it", () => {
    const plans = [
      Int32Array.of(...SOUND_PLAN, 7),
      new Int32Array(0),
      changed([[PLAN_MAGIC, 0x46584e50]]),
      changed([[PLAN_VERSION, 3]]),
      SOUND_PLAN.slice(0, -1),
    ];
    const { OK, NOT_A_PLAN, WRONG_VERSION, TRUNCATED } = STATUS;
    expect(statusesOf(plans)).toEqual([OK, NOT_A_PLAN, NOT_A_PLAN, WRONG_VERSION, TRUNCATED]);
  });

  test.each(Object.entries(FAULTS))("refuses %s", (_, changes) => {
    expect(statusesOf([changed(changes)])).toEqual([STATUS.CORRUPT]);
  });

  test("refuses a plan that is cut short anywhere", () => {
    expect(statusesOf(shortenedPlans())).not.toContain(STATUS.OK);
  });

  test("a damaged plan is refused, or runs cleanly and fills as it samples", () => {
    const jobs = damagedPlans().map((plan, i) => ({
      plan,
      region: i % 2 ? region : { ...region, z: any.INT32_MIN },
    }));
    const fills = runPlans(driver(), "fill", jobs);
    const accepted = jobs.filter((_, i) => fills[i].status === STATUS.OK);
    const points = runPlans(driver(), "points", accepted);
    expect(points).toEqual(fills.filter(({ status }) => status === STATUS.OK));
    // Seeds and frequencies may be anything, so both outcomes must be common.
    expect(accepted.length / jobs.length).toSatisfy((share) => share > 0.1 && share < 0.9);
  });

  test.each(["points", "fill"])("of a curve's equal inputs the last counts, by %s", (method) => {
    const [{ samples }] = runPlans(driver(), method, [{ plan: STEP_AT_START, region }]);
    expect([...samples]).toEqual([16384, 16384, 16384, 16384]);
  });

  test("a box is refused if it is not one, and may be empty", () => {
    const status = (change) =>
      runPlans(driver(), "fill", [{ plan: SOUND_PLAN, region: { ...region, ...change } }])[0].status;
    const bad = [
      { height: 3 },
      { x: any.INT32_MAX },
      { step: 2 },
      { step: 0 },
      { width: -1 },
      { dimensions: 4 },
    ];
    for (const change of [...bad, { z: any.INT32_MAX, depth: 2 }, { z: 0, depth: -1 }]) {
      expect(status(change), JSON.stringify(change)).toBe(STATUS.BAD_BOX);
    }
    for (const change of [{ width: 0 }, { height: 0 }, { z: 0, depth: 0 }])
      expect(status(change)).toBe(STATUS.OK);
  });
}
