// The console's formats for colours, tiles and HDMA tables.

/** Red, green and blue, from 0 to 31. */
export type Colour = readonly [number, number, number];
/** A position, and the colour there. */
export type Stop = readonly [number, ...Colour];

export function range(count: number): number[] {
  return Array.from({ length: count }, (_, i) => i);
}

export function words(values: number[]): number[] {
  return values.flatMap((value) => [value & 255, (value >> 8) & 255]);
}

export function palette(colours: Colour[]): number[] {
  return words(colours.map(([red, green, blue]) => red | (green << 5) | (blue << 10)));
}

/** The colour at `position`. Each channel rounds at another point, which triples the steps. */
export function gradient(stops: readonly Stop[], position: number): Colour {
  const next = stops.findIndex(([at]) => at > position);
  const [from, to] = next < 0 ? stops.slice(-2) : stops.slice(Math.max(next - 1, 0));
  const t = Math.max(0, Math.min((position - from[0]) / (to[0] - from[0]), 1));
  const channel = (k: number): number => Math.floor(from[k] + (to[k] - from[k]) * t + (k - 1) / 3);
  return [channel(1), channel(2), channel(3)];
}

/** A picture of 16 colours as 4-bit tiles, row by row. Its size is in tiles. */
export function planarTiles(across: number, down: number, pixel: (x: number, y: number) => number): number[] {
  return range(across * down).flatMap((tile) => {
    const [left, top] = [8 * (tile % across), 8 * Math.floor(tile / across)];
    const rows = range(8).map((y) => range(8).map((x) => pixel(left + x, top + y)));
    const plane = (row: number[], bit: number): number =>
      row.reduce((bits, colour) => 2 * bits + ((colour >> bit) & 1), 0);
    return [0, 2].flatMap((bit) => rows.flatMap((row) => [plane(row, bit), plane(row, bit + 1)]));
  });
}

const MOST_LINES = 127;
const EVERY_LINE = 0x80;

/** The part of an HDMA table that writes these bytes on each line in turn. It has no end mark. */
export function hdmaLines(lines: number[][]): number[] {
  return range(Math.ceil(lines.length / MOST_LINES)).flatMap((entry) => {
    const part = lines.slice(entry * MOST_LINES, (entry + 1) * MOST_LINES);
    return [EVERY_LINE | part.length, ...part.flat()];
  });
}
