// Cases for the float path. Those on FastNoiseLite's own settings use the settings and grids of
// test/vectors/fastnoiselite.json, so their pins are the CRCs of the C++ original.

import { DISTANCE_FUNCTIONS, RETURN_TYPES, WARP_TYPES } from "../../fastnoiselite/settings.js";
import { kindOf } from "../../recipes/recipe.js";
import type { Box } from "../../regions/box.js";
import { FLOAT_TYPES } from "../capabilities.js";
import { type FieldCase, worldCase } from "../case.js";

/** At the default frequency these land on cell borders and rounding ties. */
const LATTICE_2D: Box = { x: -200, y: -150, width: 33, height: 25, step: 12.5 };
const LATTICE_3D: Box = { x: -150, y: -100, z: -100, width: 11, height: 9, depth: 8, step: 25 };
/** Fractional positions that fall anywhere in a cell. */
const GRID_2D: Box = { x: -231.640625, y: -170.328125, width: 64, height: 48, step: 7.390625 };
const GRID_3D: Box = {
  x: -171.640625,
  y: -140.328125,
  z: -101.171875,
  width: 20,
  height: 16,
  depth: 12,
  step: 19.390625,
};

const LATTICES = [LATTICE_2D, LATTICE_3D];
const SMALL = LATTICES.map((box) => ({ ...box, x: -20.3, width: 11, height: 4, step: 7.7 }));

function floatCases(
  name: string,
  why: string,
  settings: object,
  regions: Box[],
  lod?: FieldCase["lod"],
): FieldCase[] {
  return regions.map((region) => ({
    ...worldCase(
      kindOf(settings),
      `float ${name}, ${region.z === undefined ? 2 : 3}D`,
      why,
      settings,
      region,
    ),
    lod,
  }));
}

const FRACTAL_TYPES = ["FBm", "Ridged", "PingPong"];
const ROTATIONS = ["ImproveXYPlanes", "ImproveXZPlanes"];
const WARP_FRACTALS = ["DomainWarpProgressive", "DomainWarpIndependent", "None"];

const WEIGHTED = {
  noiseType: "Perlin",
  frequency: 0.037,
  octaves: 5,
  lacunarity: 1.93,
  gain: 0.61,
  weightedStrength: 0.7,
};
/** The vectors' seeds for each fractal, in 2D and in 3D. */
const WEIGHTED_SEEDS = [
  [-75071, 10779, 8045],
  [-79210, 26904, -76191],
];

const STACK = {
  seed: 9,
  layers: [
    {
      name: "land",
      noise: { fractalType: "FBm", octaves: 6 },
      curve: [
        [-1, -0.5],
        [0, 0.1],
        [1, 1],
      ],
    },
    {
      name: "hills",
      noise: { noiseType: "Perlin", frequency: 0.03, fractalType: "Ridged" },
      amplitude: 0.3,
      blend: "lerp",
      mask: { noiseType: "Value" },
    },
    {
      name: "grit",
      noise: { noiseType: "Cellular", frequency: 0.4 },
      offset: 1.2,
      blend: "multiply",
      factor: 0.3,
    },
  ],
};

export const FLOAT_CASES: FieldCase[] = [
  ...FLOAT_TYPES.flatMap((noiseType) =>
    floatCases(noiseType, "Every operation rounds to float32, in the original's order.", { noiseType }, [
      GRID_2D,
      GRID_3D,
    ]),
  ),
  ...FLOAT_TYPES.filter((noiseType) => noiseType !== "Cellular").flatMap((noiseType, i) =>
    floatCases(
      `${noiseType} ${FRACTAL_TYPES[i % 3]}`,
      "A fractal, on the ties where FastNoiseLite's floor and round have their quirks.",
      { noiseType, fractalType: FRACTAL_TYPES[i % 3] },
      LATTICES,
    ),
  ),
  ...FRACTAL_TYPES.flatMap((fractalType, i) =>
    LATTICES.flatMap((lattice, j) =>
      floatCases(
        `weighted ${fractalType}`,
        "An octave's weight depends on the one before, and FBm clamps that only in 2D.",
        { ...WEIGHTED, fractalType, seed: WEIGHTED_SEEDS[j][i] },
        [lattice],
      ),
    ),
  ),
  ...ROTATIONS.flatMap((rotationType3D) =>
    floatCases(
      rotationType3D,
      "Each rotation groups its sums its own way.",
      { noiseType: "OpenSimplex2", rotationType3D },
      [LATTICE_3D],
    ),
  ),
  ...RETURN_TYPES.flatMap((cellularReturnType, i) =>
    floatCases(
      `Cellular ${DISTANCE_FUNCTIONS[i % 4]} ${cellularReturnType}`,
      "Each distance and each result at least once; square roots and division must be exact.",
      { noiseType: "Cellular", cellularDistanceFunction: DISTANCE_FUNCTIONS[i % 4], cellularReturnType },
      LATTICES,
    ),
  ),
  ...WARP_TYPES.flatMap((domainWarpType, i) =>
    floatCases(
      `warp ${domainWarpType}`,
      "Each warp, and each warp fractal, inside a fill.",
      { noiseType: "Perlin", warp: { domainWarpType, domainWarpAmp: 30, fractalType: WARP_FRACTALS[i] } },
      SMALL,
    ),
  ),
  ...floatCases("stack", "Curves, masks and blends round to float32 too.", STACK, SMALL),
  ...floatCases("stack with lod", "Means and fades stand in for what is dropped.", STACK, SMALL, {
    fade: true,
    cullLayers: true,
  }),
];
