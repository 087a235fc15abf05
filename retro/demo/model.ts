// What the demo computes, on the TypeScript port. It needs nothing from Node.
import { fillFbm, fillTiles, permutation } from "../../fixed/q8/index.js";
import { LAYOUT, TERRAIN_THRESHOLDS } from "./layout.js";

const { MAP_SIDE, SMOKE_SAMPLES, SMOKE_DITHER, SMOKE_LEVELS, SMOKE_WRAP, TERRAIN_STEP } = LAYOUT;
/** For the four cells of a sample, row by row. */
const DITHER = [0, 2, 3, 1];

/** The level of a sum of four samples, with its dither. */
export function smokeLevel(sum: number): number {
  const level = Math.floor(sum / (4 * SMOKE_DITHER)) + (SMOKE_LEVELS >> 1);
  return Math.max(0, Math.min(level, SMOKE_LEVELS - 1));
}

/** The level of each cell of a key frame: smoke.c and `enlarge_smoke`. */
export function smokeKey(seed: number, key: number): Uint8Array {
  const perm = permutation((seed + (key + 1) * LAYOUT.SMOKE_SEED_STRIDE) & 0xffff);
  const size = { width: SMOKE_SAMPLES, height: SMOKE_SAMPLES, wrapX: SMOKE_WRAP, wrapY: SMOKE_WRAP };
  const grid = { x: 0, y: 0, step: LAYOUT.SMOKE_STEP, octaves: LAYOUT.SMOKE_OCTAVES, ...size };
  const field = fillFbm(perm, new Int16Array(SMOKE_SAMPLES ** 2), grid);
  return Uint8Array.from({ length: MAP_SIDE ** 2 }, (_, i) => {
    const [x, y] = [i % MAP_SIDE, Math.floor(i / MAP_SIDE)];
    const at = (right: number, down: number): number =>
      field[((x + right) >> 1) + SMOKE_SAMPLES * ((y + down) >> 1)];
    return smokeLevel(
      at(0, 0) + at(1, 0) + at(0, 1) + at(1, 1) + SMOKE_DITHER * DITHER[(x & 1) + 2 * (y & 1)],
    );
  });
}

/**
 * The tiles of a rectangle of terrain: terrain.c and `trace_terrain`. A tile is the height of its lowest corner, then a
 * bit for each corner that is that low.
 */
export function terrainTiles(seed: number, x: number, y: number, width: number, height: number): Uint8Array {
  const grid = {
    x: x * TERRAIN_STEP,
    y: y * TERRAIN_STEP,
    step: TERRAIN_STEP,
    octaves: LAYOUT.TERRAIN_OCTAVES,
  };
  const heights = new Uint8Array((width + 1) * (height + 1));
  fillTiles(
    permutation(seed),
    heights,
    { ...grid, width: width + 1, height: height + 1 },
    TERRAIN_THRESHOLDS,
  );
  return Uint8Array.from({ length: width * height }, (_, i) => {
    const corners = [0, 1, width + 1, width + 2].map((offset) => heights[i + Math.floor(i / width) + offset]);
    const lowest = Math.min(...corners);
    return corners.reduce((tile, corner) => 2 * tile + Number(corner === lowest), lowest);
  });
}

/** CRC-16/XMODEM. */
function crc16(bytes: number[]): number {
  let crc = 0;
  for (const byte of bytes) {
    crc ^= byte << 8;
    for (let bit = 0; bit < 8; bit++) crc = ((crc << 1) ^ (crc & 0x8000 ? 0x1021 : 0)) & 0xffff;
  }
  return crc;
}

/** What check.c reads back of the first smoke and the first terrain that the demo draws. */
export const CHECKED = { SMOKE_ROWS: 8, TERRAIN_WIDTH: 31, TERRAIN_HEIGHT: 15 };

/** The `drawingCrc` that a sound console reports. */
export function expectedDrawingCrc(): number {
  const smoke = smokeKey(LAYOUT.FIRST_SEED, 0).subarray(0, CHECKED.SMOKE_ROWS * MAP_SIDE);
  const terrain = terrainTiles(LAYOUT.FIRST_SEED, 0, 0, CHECKED.TERRAIN_WIDTH, CHECKED.TERRAIN_HEIGHT);
  return crc16([...smoke.map((level) => level << 4), ...terrain]);
}
