// Cuts a box into tiles. `plan` is the address of a plan, and samples go to `out` with no gaps.
import { splat } from "../lanes";
import { COORDINATES, MAX_PLACES, TILE_SAMPLES, VECTOR, X, Y, Z } from "../memory";
import { paddedBytes, tile } from "../tile";
import { runTile, soleKernel } from "./tile";

/** Measured: wider tiles push a scan line's rows out of the first-level cache. It must be a power of two. */
const TILE_WIDTH: i32 = 128;

function setCoordinates(table: usize, bytes: usize, first: i32, step: i32): void {
  let coordinates = i32x4.add(splat(first), i32x4.mul(splat(step), i32x4(0, 1, 2, 3)));
  let at = table;
  do {
    v128.store(at, coordinates, COORDINATES);
    coordinates = i32x4.add(coordinates, splat(step << 2));
  } while ((at += VECTOR) < table + bytes);
}

export function fillBox(
  out: usize,
  plan: usize,
  is3d: bool,
  x: i32,
  y: i32,
  z: i32,
  width: i32,
  height: i32,
  depth: i32,
  step: i32,
): void {
  // One kernel writes straight to `out`, so no buffer limits the area of its tiles.
  const isUnbuffered = soleKernel(plan) != 0;
  const columns = isUnbuffered ? 2 * TILE_WIDTH : TILE_WIDTH;
  const lines = isUnbuffered ? MAX_PLACES : min(TILE_SAMPLES / ((min(width, columns) + 3) & ~3), MAX_PLACES);
  const stride = <usize>width << 2;
  tile.is3d = is3d;
  tile.isScattered = false;
  for (let slice = 0; slice < depth; slice++) {
    tile.isNextPlane = slice > 0 && isUnbuffered && width <= columns && height <= lines;
    v128.store(Z, splat(z + slice * step), COORDINATES);
    for (let row = 0; row < height; row += lines) {
      tile.height = min(height - row, lines);
      setCoordinates(Y, paddedBytes(tile.height), y + row * step, step);
      const band = out + <usize>(slice * height + row) * stride;
      // From right to left, because a row's last vector spills into the start of the next row.
      for (let column = (width - 1) & -columns; column >= 0; column -= columns) {
        tile.rowBytes = paddedBytes(min(width - column, columns));
        setCoordinates(X, tile.rowBytes, x + column * step, step);
        runTile(band + (<usize>column << 2), stride, plan);
      }
    }
  }
}

/** Samples `count` points, at most MAX_PLACES, whose coordinates are in X, Y and Z. */
export function fillPoints(out: usize, plan: usize, is3d: bool, count: i32): void {
  tile.is3d = is3d;
  tile.isScattered = true;
  tile.isNextPlane = false;
  tile.rowBytes = paddedBytes(count);
  tile.height = 1;
  runTile(out, 0, plan);
}
