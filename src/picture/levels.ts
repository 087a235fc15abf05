export type Range = readonly [min: number, max: number];

/** Maps `range` to all of `levels`' values, saturating. Integer generators do this themselves, in `fill`. */
export function toLevels(
  levels: Uint8Array | Uint16Array,
  values: ArrayLike<number>,
  [min, max]: Range,
): void {
  const count = 1 << (8 * levels.BYTES_PER_ELEMENT);
  const scale = count / (max - min);
  for (let i = 0; i < levels.length; i++)
    levels[i] = Math.min(Math.max((values[i] - min) * scale, 0), count - 1);
}
