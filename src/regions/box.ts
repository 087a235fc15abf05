// A region that spells out its origin and step, as cases and lock files store it.

/** A grid of samples, x-fastest. It is 3D when it has `z` and `depth`. */
export interface Box {
  x: number;
  y: number;
  z?: number;
  width: number;
  height: number;
  depth?: number;
  step: number;
}

/** How many samples a box has. */
export function boxSamples({ width, height, depth = 1 }: Box): number {
  return width * height * depth;
}

/** Where a box's sample lies. */
export function positionIn({ x, y, z, width, height, step }: Box, index: number): [number, number, number?] {
  const line = Math.floor(index / width);
  const position: [number, number] = [x + (index % width) * step, y + (line % height) * step];
  return z === undefined ? position : [...position, z + Math.floor(line / height) * step];
}
