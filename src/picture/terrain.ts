// Heights as a map: colour by altitude, lit from the north-west. For looking at; no bits are promised.
import type { Range } from "./levels.js";
import { type Ground, risesOf } from "./slopes.js";

type Rgb = readonly [number, number, number];

/** A kind of ground. Altitudes run from −1 on the sea bed, through 0 at the shore, to 1. */
export interface TerrainBand {
  name: string;
  /** The altitude at which the band ends. */
  top: number;
  /** The colour for a legend. */
  color: Rgb;
  /** The colours at the band's bottom and top. */
  ramp: readonly [Rgb, Rgb];
}

function band(name: string, top: number, bottomColor: Rgb, color: Rgb, topColor: Rgb): TerrainBand {
  return { name, top, color, ramp: [bottomColor, topColor] };
}

export const TERRAIN_BANDS: readonly TerrainBand[] = [
  band("water", 0, [12, 36, 78], [30, 88, 146], [104, 184, 204]),
  band("sand", 0.03, [230, 217, 168], [218, 205, 150], [190, 194, 126]),
  band("grass", 0.19, [150, 180, 100], [122, 162, 82], [92, 140, 70]),
  band("forest", 0.38, [74, 124, 62], [52, 102, 56], [76, 104, 66]),
  band("rock", 0.56, [112, 112, 88], [132, 122, 110], [166, 160, 154]),
  band("snow", 1, [226, 230, 234], [244, 246, 250], [255, 255, 255]),
];

export type Heights = Int32Array | Float32Array | Int16Array;

/** How a grid of heights is to be drawn. `range` and `seaLevel` are in the heights' own units. */
export interface TerrainView {
  width: number;
  height: number;
  range: Range;
  seaLevel: number;
  /** Turns the difference between neighbouring heights into a slope. 0 for no shading. */
  relief: number;
  /** Used in place of those differences. Each, times its factor, is the rise from one sample to the next. */
  slopes?: { across: Int32Array; down: Int32Array; factors: readonly [across: number, down: number] };
}

export type TerrainLevels = Pick<TerrainView, "range" | "seaLevel">;

/** Colours on each side of the shore. */
const STEPS = 512;
/** Water brightens late, so that shallows hug the coast: its middle colour lies this far up its band. */
const WATER_MIDDLE = 0.8;
/** The share of light that reaches ground facing away from the sun. */
const AMBIENT = 0.42;
/** How much of the sea bed's shading shows through. */
const SEA_BED_SHADING = 0.12;
/** The slope that `reliefFor` gives to average ground. */
const TYPICAL_SLOPE = 0.3;

function colorAt(altitude: number): number[] {
  const index = TERRAIN_BANDS.findIndex(({ top }) => altitude < top);
  const { top, color, ramp } = TERRAIN_BANDS[index];
  const bottom = index === 0 ? -1 : TERRAIN_BANDS[index - 1].top;
  const middle = index === 0 ? WATER_MIDDLE : 0.5;
  const along = (altitude - bottom) / (top - bottom);
  const [from, to, t] =
    along < middle ? [ramp[0], color, along / middle] : [color, ramp[1], (along - middle) / (1 - middle)];
  return from.map((channel, i) => channel + (to[i] - channel) * t);
}

const PALETTE = Uint8Array.from(
  Array.from({ length: 2 * STEPS }, (_, i) => colorAt((i + 0.5) / STEPS - 1)).flat(),
);

/** Lambert's law with the sun 45° up in the north-west, scaled so that flat ground is 1. */
function lighting(slopeX: number, slopeY: number): number {
  const facing = (1 + Math.SQRT1_2 * (slopeX + slopeY)) / Math.sqrt(1 + slopeX * slopeX + slopeY * slopeY);
  return AMBIENT + (1 - AMBIENT) * Math.max(facing, 0);
}

/** Writes four bytes for each height, as ImageData holds them. */
export function paintTerrain(rgba: Uint8ClampedArray, heights: Heights, view: TerrainView): void {
  const { width, height, range, seaLevel, relief, slopes } = view;
  const [perAcross, perDown] = (slopes?.factors ?? [0, 0]).map((factor) => factor * relief);
  const seaScale = seaLevel > range[0] ? STEPS / (seaLevel - range[0]) : 0;
  const landScale = range[1] > seaLevel ? STEPS / (range[1] - seaLevel) : 0;
  for (let y = 0, i = 0; y < height; y++) {
    const up = y > 0 ? width : 0;
    const down = y < height - 1 ? width : 0;
    const reliefY = up && down ? relief / 2 : relief;
    for (let x = 0; x < width; x++, i++) {
      const left = x > 0 ? 1 : 0;
      const right = x < width - 1 ? 1 : 0;
      const reliefX = left && right ? relief / 2 : relief;
      const sun = slopes
        ? lighting(slopes.across[i] * perAcross, slopes.down[i] * perDown)
        : lighting(
            (heights[i + right] - heights[i - left]) * reliefX,
            (heights[i + down] - heights[i - up]) * reliefY,
          );
      const above = heights[i] - seaLevel;
      const isLand = above >= 0;
      const steps = Math.min(isLand ? above * landScale : -above * seaScale, STEPS - 1) | 0;
      const color = 3 * (isLand ? STEPS + steps : STEPS - 1 - steps);
      const light = isLand ? sun : 1 + (sun - 1) * SEA_BED_SHADING;
      rgba[4 * i] = PALETTE[color] * light;
      rgba[4 * i + 1] = PALETTE[color + 1] * light;
      rgba[4 * i + 2] = PALETTE[color + 2] * light;
      rgba[4 * i + 3] = 255;
    }
  }
}

/**
 * The heights to draw a generator between, and its shore. `one` is its 1.0. Where it spans 0, that is
 * the shore and ±1 are the extremes, since a stack's range is a bound that it seldom comes near.
 */
export function terrainLevels([min, max]: Range, one: number): TerrainLevels {
  if (min < 0 && max > 0) return { range: [Math.max(min, -one), Math.min(max, one)], seaLevel: 0 };
  return { range: [min, max], seaLevel: min + 0.4 * (max - min) };
}

/** A relief that suits this generator at this step, and is the same wherever the picture is taken. */
export function reliefFor(ground: Ground, step: number): number {
  const rises = risesOf(ground, step);
  const total = rises.reduce((sum, rise) => sum + rise, 0);
  return total > 0 ? (TYPICAL_SLOPE * rises.length) / total : 0;
}
