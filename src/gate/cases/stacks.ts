// Cases for stacks: every blend, curves, masks, saturation and level of detail.

import type { LayerSettings, StackSettings } from "../../integer/settings/stack.js";
import { BLENDS } from "../../settings/layers.js";
import type { FieldCase } from "../case.js";
import { forConsoles, inBothDimensions, inEveryWay, NEAR, WIDE } from "./shapes.js";

const BASE: LayerSettings = {
  name: "base",
  noise: { type: "perlin", wavelength: 21 },
  amplitude: 1.5,
  offset: 0.1,
};
const TOP: LayerSettings = { name: "top", noise: { type: "value", wavelength: 8 }, amplitude: -0.9 };

/** The noise leaves it at both ends. Its segments are flat, falling, and as steep as is allowed. */
const TERRACES = [
  [-0.5, -0.8],
  [-0.2, -0.8],
  [-0.2 + 1 / 32768, 200],
  [0.1, -200],
  [0.45, 0.7],
];

const LONGEST_CURVE = Array.from({ length: 256 }, (_, i) => [i / 128 - 1, ((i * 37) % 101) / 50 - 1]);

/** Everything at once, as a game would have it. */
const WORLD: StackSettings = {
  seed: "world",
  wrap: [4096, 0, 300],
  layers: [
    {
      name: "land",
      noise: { wavelength: 400, octaves: 4, warp: { amplitude: 60, octaves: 2 } },
      curve: [
        [-1, -1],
        [0, -0.1],
        [1, 0.6],
      ],
    },
    {
      name: "hills",
      seed: 3,
      noise: { type: "perlin", fractal: "ridged", wavelength: 90, octaves: 4 },
      amplitude: 0.4,
      mask: { type: "value", wavelength: 200, octaves: 5 },
    },
    {
      name: "rocks",
      noise: { type: "cellular", wavelength: 14, wrap: [] },
      amplitude: 0.1,
      blend: "subtract",
    },
    {
      name: "grit",
      noise: { type: "value", fractal: "turbulence", wavelength: 5, octaves: 2 },
      amplitude: 0.05,
    },
  ],
};

const SHORT_WORLD: StackSettings = {
  seed: 1,
  layers: [
    {
      ...BASE,
      noise: { type: "perlin", wavelength: 90, octaves: 2, wrap: [1000, 0, 500] },
      curve: TERRACES.slice(3),
    },
    { ...TOP, blend: "multiply", mask: { type: "value", wavelength: 50 } },
  ],
};

const over = (top: Partial<LayerSettings>): StackSettings => ({
  seed: 5,
  layers: [BASE, { ...TOP, ...top }],
});
const SHAPE = { ...NEAR, width: 19, height: 3 };

const RECIPES: [name: string, why: string, settings: StackSettings][] = [
  ...BLENDS.map((blend): [string, string, StackSettings] => [
    `blend ${blend}`,
    "The blend alone, on operands of both signs.",
    over({ blend }),
  ]),
  ["factor", "A part of a blend, with no mask.", over({ blend: "max", factor: 0.3 })],
  ["curve", "Both flat ends, and slopes from 0 to the steepest.", over({ curve: TERRACES })],
  ["longest curve", "The search among 256 points.", over({ curve: LONGEST_CURVE })],
  [
    "mask",
    "A mask is mapped from its own range, which here is not ±1, and scaled by the factor.",
    over({
      blend: "lerp",
      factor: 0.8,
      mask: { type: "simplex", fractal: "ridged", octaves: 2, wavelength: 15 },
    }),
  ],
  [
    "mask curve",
    "A mask's curve is clamped to 0…1.",
    over({
      mask: { type: "perlin", wavelength: 6 },
      maskCurve: [
        [-0.4, -0.5],
        [0.4, 1.5],
      ],
    }),
  ],
  [
    "offset alone",
    "One layer is not always a bare noise.",
    { layers: [{ ...TOP, amplitude: 1, offset: 0.25 }] },
  ],
  ["curve alone", "Nor is one with a curve.", { layers: [{ ...TOP, amplitude: 1, curve: TERRACES }] }],
  [
    "first layer masked",
    "The first layer replaces 0, whatever its blend.",
    { layers: [{ ...TOP, blend: "multiply", mask: { wavelength: 12 } }] },
  ],
  [
    "saturation",
    "Products, sums and the difference inside a lerp all leave int32, in both directions.",
    {
      layers: [
        {
          ...BASE,
          curve: [
            [-0.3, -256],
            [0.3, 256],
          ],
          amplitude: 256,
          offset: -256,
        },
        {
          ...TOP,
          curve: [
            [-0.5, -256],
            [0.5, 256],
          ],
          amplitude: 200,
          blend: "subtract",
        },
        { ...TOP, name: "scale", amplitude: 2, blend: "multiply", factor: 0.7 },
        {
          ...BASE,
          name: "more",
          curve: [
            [-0.2, -256],
            [0.2, 256],
          ],
          amplitude: -100,
        },
      ],
    },
  ],
];

export const STACK_CASES: FieldCase[] = [
  ...RECIPES.flatMap(([name, why, settings]) => inEveryWay(`stack, ${name}`, why, settings, SHAPE)),
  ...inEveryWay("stack, a world", "Layers' seeds, and a wrap that one layer overrides.", WORLD, {
    ...WIDE,
    height: 3,
  }),
  ...inBothDimensions("stack, many tiles", "Each tile starts its result afresh.", over({ blend: "min" }), {
    ...NEAR,
    width: 130,
    height: 66,
    depth: 1,
  }),
  ...[false, true].flatMap((fade) =>
    inBothDimensions(
      `stack, culled layers${fade ? " and fade" : ""}`,
      "A skipped layer is its mean, and a mask loses octaves too.",
      WORLD,
      { ...WIDE, height: 2 },
      { lod: { fade, cullLayers: true } },
    ),
  ),
  ...forConsoles("stack, short", "A layered world, in few enough samples for a console.", SHORT_WORLD),
];
