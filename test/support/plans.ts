// Valid plans that no settings give, for every port to run. Each keeps to what SPEC.md asks of a plan
// on whose samples ports agree, so a fast path that assumes more of the compiler shows up as a difference.
import fc from "fast-check";
import * as L from "../../fixed/q16/layout.generated.js";
import { runPoint } from "../../fixed/q16/run/point.js";
import { createNoise, hash } from "../../src/index.js";
import * as any from "../q16/arbitraries.js";
import { generatorOf } from "../q16/support.js";

export interface PlanJob {
  name: string;
  plan: Int32Array;
  /** Has `z` and `depth` in 3D. */
  region: { x: number; y: number; z?: number; width: number; height: number; depth?: number; step: number };
}

const ONE = 65536;
const MAX_VALUE = 2 ** 24;

/** A whole number from `min` to `max`, often one of those two, or near 0. */
export type Draw = (min: number, max: number) => number;

export function drawsFrom(seed: number): Draw {
  let next = 0;
  return (min, max) => {
    const [style, bits] = [0, 1].map(() => hash(seed, next++, 0, 0));
    const anywhere = min + (bits % (max - min + 1));
    const small = Math.min(Math.max(Math.trunc(anywhere / 2 ** (bits % 16)), min), max);
    return [min, max, small, anywhere, anywhere][style % 5];
  };
}

export const times = (count: number) => Array.from({ length: count }, (_, i) => i);
const layersOf = (plan: Int32Array) =>
  times(plan[L.PLAN_LAYER_COUNT]).map((k) => L.PLAN_LAYERS + k * L.LAYER_WORDS);
const octavesOf = (plan: Int32Array, field: number) =>
  times(plan[field + L.FIELD_OCTAVE_COUNT]).map((k) => field + L.FIELD_OCTAVES + k * L.OCTAVE_WORDS);
const axesOf = (plan: Int32Array, field: number) =>
  octavesOf(plan, field).flatMap((octave) => times(4).map((k) => octave + L.OCTAVE_X + k * L.AXIS_WORDS));
const warpOf = (plan: Int32Array, field: number) =>
  times(3)
    .map((axis) => plan[field + L.FIELD_WARP + axis])
    .filter(Boolean);

/** The fields of a plan's layers and masks. */
export function outerFields(plan: Int32Array): number[] {
  return layersOf(plan)
    .flatMap((layer) => [plan[layer + L.LAYER_FIELD], plan[layer + L.LAYER_MASK]])
    .filter(Boolean);
}

/** Changes to one field. All are safe for a warp's fields too. */
const FIELD_CHANGES: Record<string, (plan: Int32Array, field: number, draw: Draw) => void> = {
  "narrow range"(plan, field, draw) {
    plan[field + L.FIELD_MIN] = draw(-30000, 5000);
    plan[field + L.FIELD_MAX] = draw(plan[field + L.FIELD_MIN], 30000);
  },
  "raised min"(plan, field, draw) {
    plan[field + L.FIELD_MIN] = Math.min(draw(-ONE, 0), plan[field + L.FIELD_MAX]);
  },
  "lowered max"(plan, field, draw) {
    plan[field + L.FIELD_MAX] = Math.max(draw(0, ONE), plan[field + L.FIELD_MIN]);
  },
  bias(plan, field, draw) {
    plan[field + L.FIELD_BIAS + draw(0, 1)] = draw(-ONE, ONE);
  },
  kernel(plan, field, draw) {
    plan[field + L.FIELD_TYPE] = draw(0, L.TYPE_CELLULAR);
    plan[field + L.FIELD_DISTANCE] = draw(0, L.DISTANCE_MANHATTAN);
    plan[field + L.FIELD_RESULT] = draw(0, L.RESULT_DIFFERENCE);
    plan[field + L.FIELD_JITTER] = draw(0, 8192);
  },
  fractal(plan, field, draw) {
    plan[field + L.FIELD_FRACTAL] = draw(0, L.FRACTAL_PINGPONG);
    plan[field + L.FIELD_STRENGTH] = draw(0, 32768);
  },
  "fewer octaves"(plan, field, draw) {
    plan[field + L.FIELD_OCTAVE_COUNT] = draw(0, plan[field + L.FIELD_OCTAVE_COUNT]);
  },
  weights(plan, field, draw) {
    for (const octave of octavesOf(plan, field)) plan[octave + L.OCTAVE_WEIGHT] = draw(0, 32768);
  },
  carries(plan, field, draw) {
    const octaves = octavesOf(plan, field);
    for (const carry of octaves.flatMap((octave) => [0, 1].map((k) => octave + L.OCTAVE_CARRY + k))) {
      plan[carry] = draw(0, Math.floor(16384 / octaves.length) >> draw(0, 6));
    }
  },
  "keys and offsets"(plan, field, draw) {
    for (const axis of axesOf(plan, field)) {
      plan[axis + L.AXIS_MULTIPLIER] = draw(0, 2 ** 32 - 1);
      plan[axis + L.AXIS_SEED] = draw(0, 2 ** 32 - 1);
      plan[axis + L.AXIS_OFFSET] = draw(0, 65535);
    }
  },
  "a frequency for each axis"(plan, field, draw) {
    for (const axis of axesOf(plan, field).filter((axis) => plan[axis + L.AXIS_PERIOD] === 0)) {
      plan[axis + L.AXIS_HIGH] = draw(0, 2 ** draw(8, 24));
      plan[axis + L.AXIS_LOW] = draw(0, 2 ** 32 - 1);
    }
  },
  reaches(plan, field, draw) {
    for (const axis of axesOf(plan, field)) {
      plan[axis + L.AXIS_REACH] = draw(
        0,
        Math.min(ONE * plan[axis + L.AXIS_PERIOD] || Infinity, any.INT32_MAX),
      );
    }
  },
  "a wrap with a seam"(plan, field, draw) {
    const wrap = field + L.FIELD_WRAP + draw(0, 2);
    plan[wrap] ||= draw(1, 40);
  },
  "one field for a whole warp"(plan, field) {
    plan.fill(plan[field + L.FIELD_WARP], field + L.FIELD_WARP, field + L.FIELD_WARP + 3);
  },
  "a curve cut short"(plan, field, draw) {
    if (plan[field + L.FIELD_CURVE_POINTS] === 0) return;
    const points = draw(1, plan[field + L.FIELD_CURVE_POINTS]);
    plan[field + L.FIELD_CURVE_POINTS] = points;
    plan[plan[field + L.FIELD_CURVE] + (points - 1) * L.POINT_WORDS + L.POINT_SLOPE] = 0;
  },
  "a curve with equal inputs"(plan, field) {
    if (plan[field + L.FIELD_CURVE_POINTS] < 2) return;
    const first = plan[field + L.FIELD_CURVE];
    plan[first + L.POINT_INPUT] = plan[first + L.POINT_WORDS + L.POINT_INPUT];
    plan[first + L.POINT_SLOPE] = 0;
  },
};

/** Changes to one layer, which may be the first. */
const LAYER_CHANGES: typeof FIELD_CHANGES = {
  blend(plan, layer, draw) {
    plan[layer + L.LAYER_BLEND] = draw(0, L.BLEND_REPLACE);
  },
  factor(plan, layer, draw) {
    plan[layer + L.LAYER_FACTOR] = draw(0, ONE);
  },
  amplitude(plan, layer, draw) {
    plan[layer + L.LAYER_AMPLITUDE] = draw(-MAX_VALUE, MAX_VALUE);
  },
  offset(plan, layer, draw) {
    plan[layer + L.LAYER_OFFSET] = draw(-MAX_VALUE, MAX_VALUE);
  },
  "a shared field as mask"(plan, layer, draw) {
    const fields = outerFields(plan);
    plan[layer + L.LAYER_MASK] = fields[draw(0, fields.length - 1)];
  },
  "a bare layer"(plan, layer) {
    plan.set([0, ONE, 0, L.BLEND_REPLACE, ONE], layer + L.LAYER_MASK);
  },
};

const CHANGES = [...Object.keys(FIELD_CHANGES), ...Object.keys(LAYER_CHANGES)];

function change(plan: Int32Array, names: string[], seed: number): Int32Array {
  const draw = drawsFrom(seed);
  for (const name of names) {
    const fields = outerFields(plan).flatMap((field) => [field, ...warpOf(plan, field)]);
    const records = name in FIELD_CHANGES ? fields : layersOf(plan);
    (FIELD_CHANGES[name] ?? LAYER_CHANGES[name])(plan, records[draw(0, records.length - 1)], draw);
  }
  return plan;
}

/** One change at a time to one plain octave of each type, for which every port has its shortest path. */
function nearlyBarePlans(seed: number): PlanJob[] {
  const pairs = ["perlin", "simplex", "value", "cellular"].flatMap((type) =>
    CHANGES.map((name) => [type, name]),
  );
  return pairs.flatMap(([type, name], i) => {
    const plan = change(createNoise({ type, wavelength: 9 }).toPlan(), [name], hash(seed, i, 0, 0) | 0);
    const region = { x: -5, y: -3, width: 16, height: 5, step: 1 };
    return [region, { ...region, z: -1, depth: 2 }].map((region) => ({
      name: `${type}: ${name}`,
      plan,
      region,
    }));
  });
}

/** Only those settings whose plan is one of layers. */
export const layered = (settings: fc.Arbitrary<object>) =>
  settings.filter((drawn) => generatorOf(drawn).toPlan()[L.PLAN_VERSION] === L.FORMAT_LAYERS);

/** The nearly bare plans, and then `count` random worlds with a few changes each. */
export function oddPlans(count: number, seed = 1): PlanJob[] {
  const settings = fc.oneof(any.noiseSettings({}, 3), any.stackSettings(any.noiseSettings({}, 2), 3));
  const names = fc.array(any.oneOf(CHANGES), { minLength: 1, maxLength: 8 });
  const drawn = fc.tuple(layered(settings), names, any.int32, any.regionsOf(any.sizesUpTo(20, 6, 2)));
  const mutated = fc.sample(drawn, { seed, numRuns: count }).map(([settings, names, drawSeed, region]) => ({
    name: JSON.stringify({ settings, names, region }),
    plan: change(generatorOf(settings).toPlan(), names, drawSeed),
    region,
  }));
  return [...nearlyBarePlans(seed), ...mutated];
}

/** A region's positions, one array for each axis, in the order of a fill. `z` is undefined in 2D. */
export function positionsOf({ x, y, z, width, height, depth = 1, step }: PlanJob["region"]) {
  const along = (first: number, index: (i: number) => number) =>
    new Int32Array(width * height * depth).map((_, i) => first + step * index(i));
  return {
    x: along(x, (i) => i % width),
    y: along(y, (i) => Math.floor(i / width) % height),
    z: z === undefined ? undefined : along(z, (i) => Math.floor(i / (width * height))),
  };
}

/** What every port must give: the samples of TypeScript's point runner, which has no fast paths. */
export function expectedSamples({ plan, region }: PlanJob): Int32Array {
  const { x, y, z } = positionsOf(region);
  return x.map((_, i) => runPoint(plan, z !== undefined, x[i], y[i], z?.[i] ?? 0));
}
