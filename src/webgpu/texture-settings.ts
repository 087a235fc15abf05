// The rule that turns a texture's size and options into ordinary settings and a region. It needs no GPU.

import { NOISE, type NoiseSettings } from "../integer/settings/noise.js";
import { checkFlag, checkKeys } from "../regions/options.js";
import { checkInt32, INT32_MAX, INT32_MIN, type Region } from "../regions/region.js";
import type { AnyCase, GroupSetting, NumberSetting } from "../settings/description.js";
import { fail, isRecord, refuse } from "../settings/errors.js";
import { resolve } from "../settings/resolve.js";

/** Animated 2D noise, measured in cells of its first octave. */
export interface TextureOptions {
  /** Scrolls the setting by a tenth of a cell per unit, along x and y. Any finite number. Default 0. */
  time?: number;
  /** Cells across the texture's width: 1/1024 to 4096. Default 2. */
  scale?: number;
  /** Where the first texel lies, in cells: each from −4096 to 4096. Default [0, 0]. */
  offset?: readonly [x: number, y: number];
  /** 1 to 24. Default 6. */
  octaves?: number;
  /** 0 to 1. Default 0.5. */
  persistence?: number;
  /** Above 1, at most 16. Default 2. */
  lacunarity?: number;
  /** Default `"simplex"`. */
  type?: AnyCase<"simplex" | "perlin">;
  /** Default false. */
  domainWarp?: boolean;
  /** The warp's largest displacement, in cells: 0 to 16. Default 1. */
  warpStrength?: number;
  /** A safe integer or text. Default 0. */
  seed?: number | string;
}

/** What `createNoise` and `fill` need to compute a texture's texels. */
export interface TextureSettings {
  settings: NoiseSettings;
  region: Region;
}

/** A cell is at least this many world units, so that scrolling is smooth at any size. */
const UNITS_PER_CELL = 65536;
const CELLS_PER_TIME = 0.1;
/** The most cells by which `offset`, and `time`, move the setting. Together they take half of int32. */
const MAX_CELLS = 4096;

/** Every option but `domainWarp`. */
const TEXTURE: GroupSetting = {
  kind: "group",
  help: "Animated noise for a texture",
  members: {
    time: {
      kind: "number",
      min: -Number.MAX_VALUE,
      max: Number.MAX_VALUE,
      usual: [0, 100],
      default: 0,
      help: "Scrolls the setting",
    },
    scale: {
      kind: "number",
      min: 1 / 1024,
      max: 4096,
      usual: [0.5, 32],
      default: 2,
      help: "Cells across the texture",
    },
    offset: {
      kind: "list",
      min: 2,
      max: 2,
      item: {
        kind: "number",
        min: -MAX_CELLS,
        max: MAX_CELLS,
        usual: [-16, 16],
        help: "Cells along one axis",
      },
      help: "Where the first texel lies, in cells",
    },
    octaves: { ...(NOISE.members.octaves as NumberSetting), default: 6 },
    persistence: NOISE.members.persistence,
    lacunarity: NOISE.members.lacunarity,
    type: { kind: "choice", values: ["simplex", "perlin"], default: "simplex", help: "Kind of noise" },
    warpStrength: {
      kind: "number",
      min: 0,
      max: 16,
      usual: [0, 4],
      default: 1,
      help: "Largest displacement, in cells",
    },
    seed: NOISE.members.seed,
  },
};

const KEYS = [...Object.keys(TEXTURE.members), "domainWarp"];

type Resolved = Required<Omit<TextureOptions, "offset" | "domainWarp">> & Pick<TextureOptions, "offset">;

/** `cells`, folded into ±MAX_CELLS by a triangle wave: after 11 hours of seconds, scrolling turns round. */
function fold(cells: number): number {
  const period = 4 * MAX_CELLS;
  const rest = cells - period * Math.floor(cells / period + 0.25);
  return rest > MAX_CELLS ? 2 * MAX_CELLS - rest : rest;
}

/** The coordinate of the first of `texels`, which lies at `cells`. */
function startOf(cells: number, wavelength: number, texels: number, step: number): number {
  const start = Math.floor(cells * wavelength + 0.5);
  if (start >= INT32_MIN && start + (texels - 1) * step <= INT32_MAX) return start;
  const reach = `${Math.floor(INT32_MAX / wavelength)} cells of the origin at this scale and size`;
  fail(RangeError, "offset", `and time must keep the texture within ${reach}; it starts at ${cells}`);
}

/**
 * The settings and region that `update` draws for these options. Filling that region of that noise
 * on a CPU gives the same texels.
 */
export function textureSettings(
  size: { readonly width: number; readonly height: number },
  options: TextureOptions = {},
): TextureSettings {
  if (!isRecord(size)) refuse("size", "a texture, or an object with width and height", size);
  checkKeys("options", options, KEYS);
  if (options.time !== undefined && !Number.isFinite(options.time))
    refuse("time", "a finite number", options.time, "number");
  const width = checkInt32("width", size.width, 1);
  const height = checkInt32("height", size.height, 1);
  const { domainWarp, ...rest } = options;
  const { time, scale, offset = [0, 0], warpStrength, ...shared } = resolve(TEXTURE, rest) as Resolved;

  const step = Math.ceil((UNITS_PER_CELL * scale) / width);
  const wavelength = (step * width) / scale;
  const scrolled = fold(time * CELLS_PER_TIME);
  const warp = checkFlag("domainWarp", domainWarp) ? { amplitude: warpStrength * wavelength } : null;
  const x = startOf(offset[0] + scrolled, wavelength, width, step);
  const y = startOf(offset[1] + scrolled, wavelength, height, step);
  return { settings: { ...shared, wavelength, warp }, region: { x, y, width, height, step } };
}
