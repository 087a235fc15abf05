import type { NoiseSettings } from "../../../src/integer/settings/noise.js";
import type { StackSettings } from "../../../src/integer/settings/stack.js";
import { positionOf } from "./axes.js";
import { coarsen } from "./detail.js";
import { fingerprintOf } from "./fingerprint.js";
import { FORMATS, type Interval, rangeOfLayers, sampleLayers } from "./layers.js";
import { within } from "./operators.js";
import { quantise } from "./settings.js";

interface Region {
  x?: number;
  y?: number;
  z?: number;
  width: number;
  height: number;
  depth?: number;
  step?: number;
}

interface Options {
  lod?: boolean | { fade?: boolean; cullLayers?: boolean };
  range?: readonly number[];
}

type Output = Int32Array | Float32Array | Uint16Array | Int16Array | Uint8Array;

/** The positions of a region's samples, x fastest. It is 3D if it has `z` or `depth`. */
export function positionsOf(region: Region): number[][] {
  const { x = 0, y = 0, z = 0, width, height, depth = 1, step = 1 } = region;
  const dimensions = region.z === undefined && region.depth === undefined ? 2 : 3;
  return Array.from({ length: width * height * depth }, (_, index) => {
    const [i, j, k] = [
      index % width,
      Math.floor(index / width) % height,
      Math.floor(index / (width * height)),
    ];
    return [x + i * step, y + j * step, z + k * step].slice(0, dimensions);
  });
}

/** The counterpart of `createNoise`, or of `createStack` when the settings have `layers`. */
export function createWorld(settings: NoiseSettings | StackSettings) {
  const world = quantise(settings);
  const range = rangeOfLayers(world.layers);
  const sampleAt = (position: number[], layers = world.layers) =>
    within(sampleLayers(layers, positionOf(position)), ...range);

  function fill<Out extends Output>(out: Out, region: Region, options: Options = {}): Out {
    const positions = positionsOf(region);
    if (positions.length === 0) return out;
    const { lod } = options;
    const view = { step: region.step ?? 1, dimensions: positions[0].length, ...(lod === true ? {} : lod) };
    const layers = lod ? coarsen(world.layers, view) : world.layers;
    const store = FORMATS[out.constructor.name];
    const levels = (options.range?.map(BigInt) ?? range) as Interval;
    out.set(positions.map((position) => store(sampleAt(position, layers), levels)));
    return out;
  }

  return {
    range: range.map(Number),
    fingerprint: fingerprintOf(world),
    sample: (...position: number[]) => Number(sampleAt(position)),
    fill,
    create: (region: Region, options?: Options) =>
      fill(new Int32Array(region.width * region.height * (region.depth ?? 1)), region, options),
  };
}
