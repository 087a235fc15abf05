// The colours of a tile map, the same in a rendered picture, in the lab and in an exported ROM.

export type Rgb = readonly [red: number, green: number, blue: number];

/** From the deep to the peaks. */
const RAMP: readonly Rgb[] = [
  [24, 64, 136],
  [56, 128, 192],
  [224, 208, 152],
  [112, 168, 80],
  [48, 112, 56],
  [136, 120, 104],
  [240, 240, 248],
];

/** Which of the ramp's colours a few tiles get, by their count from 2, so that each looks like a kind of ground. */
const PICKS = [
  [1, 3],
  [1, 3, 5],
  [1, 2, 3, 5],
  [1, 2, 3, 4, 5],
  [1, 2, 3, 4, 5, 6],
];

/** One colour for each of `count` tiles, from 2 to 256. */
export function tileColors(count: number): Rgb[] {
  if (count < RAMP.length) return PICKS[count - 2].map((index) => RAMP[index]);
  return Array.from({ length: count }, (_, tile) => {
    const along = (tile * (RAMP.length - 1)) / (count - 1);
    const [from, to] = [RAMP[Math.floor(along)], RAMP[Math.ceil(along)]];
    const channel = (i: number): number => Math.round(from[i] + (to[i] - from[i]) * (along % 1));
    return [channel(0), channel(1), channel(2)];
  });
}
