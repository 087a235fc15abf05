import fc from "fast-check";
import {
  DISTANCE_FUNCTIONS,
  FRACTAL_TYPES,
  NOISE_TYPES,
  RETURN_TYPES,
  ROTATIONS,
  WARP_TYPES,
} from "../../src/fastnoiselite/settings.js";

export const BACKENDS = ["js", "wasm"] as const;

/** Float32 bit patterns in hex, which tell -0 from 0. */
export function bits(values) {
  return Array.from(new Uint32Array(Float32Array.from(values).buffer), (word) =>
    word.toString(16).padStart(8, "0"),
  );
}

/** Each position of a region, by the documented rule. */
export function positionsOf({ x = 0, y = 0, z, width, height, depth = 1, step = 1 }) {
  return Array.from({ length: width * height * depth }, (_, i) => {
    const flat = [x + (i % width) * step, y + (Math.floor(i / width) % height) * step];
    return z === undefined ? flat : [...flat, z + Math.floor(i / (width * height)) * step];
  });
}

/** Evenly spread, unlike `fc.double`, which mostly gives tiny numbers. */
export function between(min, max) {
  return fc.noBias(fc.integer({ min: 0, max: 1e9 })).map((n) => min + ((max - min) * n) / 1e9);
}

const warpFields = {
  seed: fc.integer(),
  frequency: fc.oneof(between(-0.1, 0.1), fc.constantFrom(1, 0.25, -0.5)),
  rotationType3D: fc.constantFrom(...ROTATIONS),
  fractalType: fc.constantFrom(...FRACTAL_TYPES),
  octaves: fc.integer({ min: 0, max: 4 }),
  lacunarity: between(-1, 2.5),
  gain: between(-1, 1.5),
  domainWarpType: fc.constantFrom(...WARP_TYPES),
  domainWarpAmp: between(-100, 100),
};

export const anyWarp = fc.record(warpFields);

export const anyNoise = fc.record({
  ...warpFields,
  noiseType: fc.constantFrom(...NOISE_TYPES),
  weightedStrength: between(-1, 1),
  pingPongStrength: between(-2, 4),
  cellularDistanceFunction: fc.constantFrom(...DISTANCE_FUNCTIONS),
  cellularReturnType: fc.constantFrom(...RETURN_TYPES),
  cellularJitter: fc.oneof(between(-2, 2), fc.constant(0)),
  warp: fc.option(anyWarp, { nil: undefined, freq: 2 }),
});

/** Near 0, on cell borders, and around 2²⁴, where cells stop being floats. */
const anyCoordinate = fc.oneof(between(-500, 500), fc.integer({ min: -8, max: 8 }), between(-2e7, 2e7));

const regionFields = {
  x: anyCoordinate,
  y: anyCoordinate,
  width: fc.integer({ min: 1, max: 21 }),
  height: fc.integer({ min: 1, max: 4 }),
  step: fc.oneof(between(0.01, 40), fc.constantFrom(0.5, 1, 2)),
};

export const anyRegion = fc.oneof(
  fc.record(regionFields),
  fc.record({ ...regionFields, z: anyCoordinate, depth: fc.integer({ min: 1, max: 3 }) }),
);

/** Positions as the xs, ys and perhaps zs of `samplePoints`. */
export function axesOf(positions) {
  return positions[0].map((_, axis) => positions.map((position) => position[axis]));
}

/** A seeded property: arbitraries, and then a function of their values. */
export function check(numRuns, ...property) {
  fc.assert(fc.property(...property), { numRuns, seed: 1337 });
}
