// A field over the tile: SPEC.md, "Fields". `field` and `octave` are addresses of the plan's records.
import { displace, locate, reduce } from "../kernel/axis";
import { cellularGrid } from "../kernel/cellular-grid";
import { cellularLine } from "../kernel/cellular-line";
import { OVERWRITE, perlinGrid } from "../kernel/perlin-grid";
import { perlinLine } from "../kernel/perlin-line";
import { simplexGrid } from "../kernel/simplex-grid";
import { simplexLine } from "../kernel/simplex-line";
import { follow, word } from "../lanes";
import {
  FIELD_FRACTAL,
  FIELD_OCTAVE_COUNT,
  FIELD_OCTAVES,
  FIELD_TYPE,
  FIELD_WARP,
  FIELD_WRAP,
  FRACTAL_FBM,
  OCTAVE_TALL_Y,
  OCTAVE_WEIGHT,
  OCTAVE_WORDS,
  OCTAVE_X,
  OCTAVE_Y,
  OCTAVE_Z,
  TYPE_CELLULAR,
  TYPE_PERLIN,
  TYPE_SIMPLEX,
  TYPE_VALUE,
} from "../layout.generated";
import { CELLS, COORDINATES, NOISE, REDUCED, SUMS, UNWARPED, WARP_X, WARP_Y, WARP_Z, X, Y, Z } from "../memory";
import { bytesY, bytesZ, tile, tileBytes } from "../tile";
import { addOctave, finishField, isBareKernel } from "./fractal";

@inline
export function octaveAt(field: usize, k: i32): usize {
  return field + (<usize>(FIELD_OCTAVES + k * OCTAVE_WORDS) << 2);
}

@inline
function coordinatesOf(table: usize, field: usize, axis: i32): usize {
  return table + (word(field, FIELD_WRAP + axis) == 0 ? COORDINATES : REDUCED);
}

/** Whether `octaveTile` takes a weight for this field. */
@inline
function addsItself(field: usize): bool {
  const type = word(field, FIELD_TYPE);
  const isGrid = word(field, FIELD_WARP) == 0 && !tile.isScattered;
  return isGrid && word(field, FIELD_FRACTAL) == FRACTAL_FBM && (type == TYPE_PERLIN || type == TYPE_VALUE);
}

/** Writes the kernel's results to `out`, or, unless `weight` is OVERWRITE, adds their terms to it. */
function octaveTile(out: usize, stride: usize, field: usize, octave: usize, weight: i32): void {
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
    if (type == TYPE_SIMPLEX) simplexLine(out, x, y, z);
    else if (type == TYPE_CELLULAR) cellularLine(out, field, x, y, z);
    else perlinLine(out, x, y, z, type == TYPE_VALUE);
  }
}

export function fieldTile(out: usize, stride: usize, plan: usize, field: usize): void {
  const bytes = tile.rowBytes;
  if (word(field, FIELD_WARP) != 0) {
    fieldTile(WARP_X, bytes, plan, follow(plan, field, FIELD_WARP));
    fieldTile(WARP_Y, bytes, plan, follow(plan, field, FIELD_WARP + 1));
    if (tile.is3d) fieldTile(WARP_Z, bytes, plan, follow(plan, field, FIELD_WARP + 2));
  }
  if (word(field, FIELD_WRAP) != 0) reduce(X, bytes, word(field, FIELD_WRAP));
  if (word(field, FIELD_WRAP + 1) != 0) reduce(Y, bytesY(), word(field, FIELD_WRAP + 1));
  if (word(field, FIELD_WRAP + 2) != 0 && tile.is3d) reduce(Z, bytesZ(), word(field, FIELD_WRAP + 2));
  if (isBareKernel(field)) {
    octaveTile(out, stride, field, octaveAt(field, 0), OVERWRITE);
    return;
  }
  const octaves = word(field, FIELD_OCTAVE_COUNT);
  memory.fill(SUMS, 0, tileBytes());
  for (let k = 0; k < octaves; k++) {
    const octave = octaveAt(field, k);
    if (addsItself(field)) {
      octaveTile(SUMS, bytes, field, octave, word(octave, OCTAVE_WEIGHT));
    } else {
      octaveTile(NOISE, bytes, field, octave, OVERWRITE);
      addOctave(field, octave, k == 0);
    }
  }
  finishField(out, stride, plan, field);
}
