// Cases for slopes: every kernel, fractal, warp, wrap, stack and rule of the chain, and the eroded fractal.
import { CELLULAR_DISTANCES, NOISE_TYPES } from "../../integer/settings/noise.js";
import type { FieldCase } from "../case.js";
import {
  EVERYWHERE,
  forConsoles,
  inBothDimensions,
  inEveryWay,
  NEAR,
  onlyIn,
  type Shape,
  WIDE,
} from "./shapes.js";

const SHAPE = { ...NEAR, width: 19, height: 3 };
const COARSE = { ...WIDE, width: 11, height: 2 };
const SLOPE = { type: "slope" };

/** The sum of the slopes of some fields along every axis, each with a factor of its own. */
function gradientCases(
  name: string,
  why: string,
  fields: object,
  per: number,
  shape: Shape,
  lod?: FieldCase["lod"],
): FieldCase[] {
  return ([2, 3] as const).flatMap((dimension) => {
    const slopes = Object.keys(fields).flatMap((field) =>
      [..."xyz".slice(0, dimension)].map((axis, i) => `d${axis}(${field}, ${per * (i + 1)})`),
    );
    const settings = { seed: name, fields: { ...fields, sum: slopes.join(" + ") } };
    const expand = lod ? inBothDimensions : inEveryWay;
    return onlyIn(
      dimension,
      expand(`slopes, ${name}`, why, settings, shape, lod ? { ...SLOPE, lod } : SLOPE),
    );
  });
}

/** A field for each of some settings. */
const each = (settings: object[]): object => Object.fromEntries(settings.map((noise, i) => [`n${i}`, noise]));

const KERNEL_CASES = [
  ...NOISE_TYPES.flatMap((type) =>
    gradientCases(
      type,
      "The kernel's slopes, with many samples to a cell and with none shared.",
      each([23, 0.37].map((wavelength) => ({ type, wavelength }))),
      9,
      SHAPE,
    ),
  ),
  ...CELLULAR_DISTANCES.flatMap((distance) =>
    gradientCases(
      `cellular ${distance}`,
      "Each distance and result has its own lean and gain.",
      each(
        ["cell", "nearest", "second", "difference"].map((result) => ({
          type: "cellular",
          distance,
          result,
          wavelength: 6.5,
        })),
      ),
      9,
      { ...SHAPE, width: 9, height: 2 },
    ),
  ),
  ...gradientCases(
    "cellular ties",
    "This seed puts every fourth column on a cell border, where points tie in measure and key but lean opposite ways.",
    each([
      {
        type: "cellular",
        distance: "manhattan",
        result: "second",
        jitter: 0,
        wavelength: 4,
        wrap: [4, 4, 4],
        seed: 4754,
      },
    ]),
    9,
    { ...SHAPE, width: 5, height: 4 },
  ),
];

const FRACTAL = { wavelength: 150, octaves: 4, lacunarity: 2.7, persistence: 0.6 };
const SMOOTH_TYPES = ["perlin", "simplex", "value"];
const CURVE = [
  [-0.4, -1],
  [0, 0.1],
  [0.3, 0.1],
  [0.5, -2],
];

const STACK = {
  layers: [
    { name: "land", noise: { wavelength: 90, octaves: 2 }, curve: CURVE, amplitude: 30 },
    ...["add", "subtract", "multiply", "min", "max", "lerp"].map((blend, i) => ({
      name: blend,
      noise: { type: "value", wavelength: 20 + i },
      blend,
      amplitude: 9 - 3 * i + 0.5,
      ...(i % 2 ? { mask: { type: "value", wavelength: 70 }, factor: 0.8 } : {}),
    })),
  ],
};

const FIELD_CASES = [
  ...["fbm", "turbulence", "ridged", "pingpong", "eroded"].flatMap((fractal) => [
    ...gradientCases(
      fractal,
      "The fractal's gains and folds, on each kind of kernel.",
      each(SMOOTH_TYPES.map((type) => ({ ...FRACTAL, type, fractal }))),
      50,
      COARSE,
    ),
    ...gradientCases(
      `${fractal} with lod`,
      "Slopes are of the octaves that are kept, as they fade and carry.",
      each([{ ...FRACTAL, type: "value", fractal }]),
      50,
      { ...COARSE, step: 8 },
      { fade: true },
    ),
  ]),
  ...gradientCases(
    "warp and wrap",
    "A warp's own slopes, on a lattice that wraps unevenly.",
    each([{ wavelength: [17, 9, 30], octaves: 2, wrap: [50, 0, 70], warp: { amplitude: 11.5, octaves: 2 } }]),
    9,
    SHAPE,
  ),
  ...gradientCases(
    "a capped warp",
    "A reach of a whole period has gains of its own.",
    each([{ wavelength: 8, octaves: 2, wrap: [24, 17, 9], warp: { amplitude: 100 } }]),
    1,
    SHAPE,
  ),
  ...gradientCases(
    "far and wide",
    "The longest wavelengths keep their precision at the ends of int32.",
    each([{ wavelength: 2 ** 29, octaves: 3 }]),
    2 ** 29,
    { ...EVERYWHERE, height: 2 },
  ),
  ...inEveryWay("slopes, a stack's derivative", "Curves, masks and every blend.", STACK, COARSE, {
    ...SLOPE,
    view: { derivative: ["y", 8] },
  }),
  ...NOISE_TYPES.flatMap((type) =>
    inEveryWay(
      `eroded ${type}`,
      "Each octave is damped by the slope so far.",
      { ...FRACTAL, type, fractal: "eroded", erosion: 1.3, octaves: 3 },
      { ...COARSE, width: 7 },
      SLOPE,
    ),
  ),
  ...inEveryWay(
    "slopes, eroded cellular",
    "A gradient that jumps takes the smaller difference.",
    { type: "cellular", fractal: "eroded", wavelength: 9, octaves: 2 },
    { ...SHAPE, width: 5, height: 1 },
    { ...SLOPE, view: { derivative: ["x", 9] } },
  ),
];

const CHAINS = {
  arithmetic:
    "800 * a * b - a / (b + 2) + 3 * a % (b + 1.5) + mulDiv(a, b, 2 - a) + lerp(a, 2 * b, b) + x / 9",
  creases:
    "min(a, b) + 2 * max(a, -b) + abs(a) + clamp(a, b - 0.2, 0.3) + (a < b ? a : 3 * b) + smoothmin(a, b, 0.4) + abs(x) / 8",
  powers:
    "sqrt(a) + log2(b + 1) + exp2(3 * a) + pow(a + 1.5, 2 * b) + hypot(a, b, 0.1) + smoothstep(b - 1, 0.5, a)",
  angles: "sin(a) + cos(b) + asin(a) + 2 * acos(b) + atan2(a, b) + sin(x / 40)",
  curves: `curve(a, ${JSON.stringify(CURVE)}) + spline(b, [[-0.5, a], [0, 1], [0.6, -a]]) + terrace(a, 0.3)`,
  places: "a(0.8 * x - 0.6 * y + 20 * b, 0.6 * x + 0.8 * y) + b(90 * cos(x / 512), 90 * sin(x / 512), y / 2)",
};

const CHAIN_CASES = Object.entries(CHAINS).flatMap(([name, f]) => {
  const fields = { a: { wavelength: 31 }, b: { wavelength: 17 }, f, steepness: "slope(f, 4)" };
  return onlyIn(
    2,
    inEveryWay(`slopes of ${name}`, "The chain rule, and where it rounds.", { fields }, SHAPE, SLOPE),
  );
});

const SHORT_CASES = NOISE_TYPES.flatMap((type) =>
  forConsoles(
    `slopes, short, ${type}`,
    "The kernel's slopes, in few enough samples for a console.",
    { type, wavelength: 29, fractal: type === "value" ? "ridged" : "fbm", octaves: type === "value" ? 2 : 1 },
    { ...SLOPE, view: { derivative: ["x", 29] } },
  ).filter(({ method }) => method === "points"),
);

export const SLOPE_CASES: FieldCase[] = [...KERNEL_CASES, ...FIELD_CASES, ...CHAIN_CASES, ...SHORT_CASES];
