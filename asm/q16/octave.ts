// One octave of a field over the tile. `field` and `octave` are addresses of the plan's records.
import { displace, locate } from "./axis";
import { cellularGrid, cellularPoints } from "./cellular";
import { word } from "./lanes";
import {
  FIELD_FRACTAL,
  FIELD_OCTAVES,
  FIELD_TYPE,
  FIELD_WARP,
  FIELD_WRAP,
  FRACTAL_FBM,
  OCTAVE_TALL_Y,
  OCTAVE_WORDS,
  OCTAVE_X,
  OCTAVE_Y,
  OCTAVE_Z,
  TYPE_CELLULAR,
  TYPE_PERLIN,
  TYPE_SIMPLEX,
  TYPE_VALUE,
} from "./layout.generated";
import { CELLS, COORDINATES, REDUCED, UNWARPED, WARP_X, WARP_Y, WARP_Z, X, Y, Z } from "./memory";
import { perlinPoints } from "./perlin";
import { perlinGrid } from "./perlin-grid";
import { simplexPoints } from "./simplex";
import { simplexGrid } from "./simplex-grid";
import { bytesY, bytesZ, tile } from "./tile";

@inline
export function octaveAt(field: usize, k: i32): usize {
  return field + (<usize>(FIELD_OCTAVES + k * OCTAVE_WORDS) << 2);
}

@inline
function coordinatesOf(table: usize, field: usize, axis: i32): usize {
  return table + (word(field, FIELD_WRAP + axis) == 0 ? COORDINATES : REDUCED);
}

/** Whether `fillOctave` takes a weight for this field. */
@inline
export function addsItself(field: usize): bool {
  const type = word(field, FIELD_TYPE);
  const isGrid = word(field, FIELD_WARP) == 0 && !tile.isScattered;
  return isGrid && word(field, FIELD_FRACTAL) == FRACTAL_FBM && (type == TYPE_PERLIN || type == TYPE_VALUE);
}

/** Writes the kernel's results to `out`, or, unless `weight` is OVERWRITE, adds their terms to it. */
export function fillOctave(out: usize, stride: usize, field: usize, octave: usize, weight: i32): void {
  const type = word(field, FIELD_TYPE);
  const x = octave + OCTAVE_X * 4;
  const y = octave + (type == TYPE_SIMPLEX && !tile.is3d ? OCTAVE_TALL_Y * 4 : OCTAVE_Y * 4);
  const z = octave + OCTAVE_Z * 4;
  const isWarped = word(field, FIELD_WARP) != 0;
  const places = isWarped ? UNWARPED : CELLS;
  const bytes = tile.rowBytes;
  if (!tile.isNextPlane) {
    locate(X + places, coordinatesOf(X, field, 0), bytes, x);
    locate(Y + places, coordinatesOf(Y, field, 1), bytesY(), y);
  }
  if (tile.is3d) locate(Z + places, coordinatesOf(Z, field, 2), bytesZ(), z);

  if (!isWarped && !tile.isScattered) {
    if (type == TYPE_SIMPLEX) simplexGrid(out, stride, x, y, z);
    else if (type == TYPE_CELLULAR) cellularGrid(out, stride, field, x, y, z);
    else perlinGrid(out, stride, x, y, z, type == TYPE_VALUE, weight);
    return;
  }
  for (let line = 0; line < tile.height; line++, out += stride) {
    if (isWarped) {
      const start = <usize>line * bytes;
      displace(X, -1, WARP_X + start, bytes, x);
      displace(Y, tile.isScattered ? -1 : line, WARP_Y + start, bytes, y);
      if (tile.is3d) displace(Z, tile.isScattered ? -1 : 0, WARP_Z + start, bytes, z);
    }
    if (type == TYPE_SIMPLEX) simplexPoints(out, x, y, z);
    else if (type == TYPE_CELLULAR) cellularPoints(out, field, x, y, z);
    else perlinPoints(out, x, y, z, type == TYPE_VALUE);
  }
}
