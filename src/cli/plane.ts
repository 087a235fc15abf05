// Pictures of a 3D world's upright planes. Everything that draws sees only a flat region.
import type { OutputArray } from "../regions/output.js";
import type { Region } from "../regions/region.js";
import type { Scene } from "./images.js";

export const PLANES = ["xy", "xz", "yz"];

/**
 * The samples that part of an upright picture shows, the lowest row first. `picture` and `part` are flat regions
 * that begin at the plane's corner.
 */
export function upright(plane: string, picture: Region, part: Region = picture): Region {
  const { x = 0, y = 0, z = 0, step = 1 } = picture;
  const [skipX, skipY] = part.skip ?? [0, 0];
  const across = (part.x ?? 0) - x + skipX * step;
  const rowsAbove = Math.round(((part.y ?? 0) - y) / step) + skipY;
  const slab = { z: z + (picture.height - rowsAbove - part.height) * step, depth: part.height, step };
  return plane === "xz"
    ? { ...slab, x: x + across, y, width: part.width, height: 1 }
    : { ...slab, x, y: y + across, width: 1, height: part.width };
}

function turnOver(out: OutputArray, { width, height }: Region): void {
  out.subarray(0, width * height).reverse();
  for (let row = 0; row < height; row++) out.subarray(row * width, (row + 1) * width).reverse();
}

/** A filler of the picture, in which z runs up from the bottom row. */
export function uprightFiller(filler: Scene["filler"], plane: string, picture: Region): Scene["filler"] {
  return {
    async fill(out, part, range) {
      await filler.fill(out, upright(plane, picture, part), range);
      turnOver(out, part);
    },
  };
}
