// Simplex noise over a grid. For each column, a strip holds what one lattice point contributes before y is
// known. A scan line sums four strips in 2D and six in 3D, which serve until it passes into another row.
import {
  SIMPLEX2_ROUND,
  SIMPLEX2_X_SCALE,
  SIMPLEX2_Y_SCALE,
  SIMPLEX3_ROUND,
  SIMPLEX3_SCALE,
} from "../../constants.generated.js";
import { GRADIENTS2, SIMPLEX3_GRADIENTS } from "../tables.generated.js";
import { gradient2, gradient3 } from "./gradient.js";
import { arrayOf, type Grid, MAX_SIDE, pinnedWords, type Surface } from "./grid.js";
import { CENTRES, CORNERS, latticeKey, Neighbours, square } from "./simplex-point.js";

// Each lattice has a main row, the nearest in y and z, with strips for the near and the far point along x.
// In 3D it also has a side row, which is far in y or in z, and of which only the near point can count.
// A strip takes two words of each column: the ramp with its rounding but no y term, and then the falloff without its
// y term in the high half, with the gradient's y in the low half.
enum Strip {
  MainNear = 0,
  MainFar = 2,
  Side = 4,
  /** From a strip of the corners to that of the centres. */
  OfCentres = 6,
  NextColumn = 12,
}

/** No offset is this large, so a row with it is computed again. */
const STALE = 0x10000;

/** An offset of one radius, at which no point counts. */
const OUT_OF_REACH = 0x8000;

const strips = /* @__PURE__ */ pinnedWords(Strip.NextColumn * MAX_SIDE);
const cornerSums = /* @__PURE__ */ pinnedWords(MAX_SIDE);

/** The row that a strip, or two, were last computed for. */
class Tag {
  key: number = 0;
  z: number = STALE;

  /** Whether the row is another one. Either way it is then this one. */
  retag(key: number, z: number): boolean {
    const isStale = key !== this.key || z !== this.z;
    this.key = key;
    this.z = z;
    return isStale;
  }
}

class Lattice {
  readonly columns: Neighbours[] = arrayOf(MAX_SIDE, () => new Neighbours());
  readonly line: Neighbours = new Neighbours();
  readonly plane: Neighbours = new Neighbours();
  readonly main: Tag = new Tag();
  readonly side: Tag = new Tag();

  constructor(
    readonly shift: number,
    readonly firstStrip: number,
  ) {}

  start(grid: Grid): void {
    const scale = grid.plane ? SIMPLEX3_SCALE : SIMPLEX2_X_SCALE;
    for (let i = 0; i < grid.width; i++) this.columns[i].set(grid.columns[i], this.shift, scale);
    if (grid.plane) this.plane.set(grid.plane, this.shift, scale);
    this.main.z = STALE;
    this.side.z = STALE;
  }

  computeStrip(grid: Grid, strip: Strip, rowKey: number, z: number): void {
    const { columns } = this;
    const { width } = grid;
    const words = strips();
    const is3d = grid.plane !== undefined;
    const isFar = strip === Strip.MainFar;
    const table = is3d ? SIMPLEX3_GRADIENTS : GRADIENTS2;
    const saltedKey = rowKey ^ latticeKey(this.shift);
    const falloffZ = 0x7fff - square(z);
    for (let i = 0, to = this.firstStrip + strip; i < width; i++, to += Strip.NextColumn) {
      const column = columns[i];
      const x = isFar ? column.far : column.near;
      const key = saltedKey ^ (isFar ? column.farKey : column.nearKey);
      const at = is3d ? gradient3(key) : gradient2(key);
      words[to] = 0x4000 + Math.imul(table[at], x) + (is3d ? Math.imul(table[at + 2], z) : 0);
      words[to + 1] = (Math.max(falloffZ - square(x), 0) << 16) | (table[at + 1] & 0xffff);
    }
  }

  /** Brings the main row to scan line j, and returns the line's y offset from it. */
  updateMainRow(grid: Grid, j: number): number {
    const y = this.line.set(grid.lines[j], this.shift, grid.plane ? SIMPLEX3_SCALE : SIMPLEX2_Y_SCALE);
    const key = grid.plane ? y.nearKey ^ this.plane.nearKey : y.nearKey;
    const z = grid.plane ? this.plane.near : 0;
    if (this.main.retag(key, z)) {
      this.computeStrip(grid, Strip.MainNear, key, z);
      this.computeStrip(grid, Strip.MainFar, key, z);
    }
    return y.near;
  }

  /** The same for the side row, after the main one. */
  updateSideRow(grid: Grid): number {
    const { line, plane } = this;
    const isFarInY = Math.abs(line.near) >= Math.abs(plane.near);
    const key = isFarInY ? line.farKey ^ plane.nearKey : line.nearKey ^ plane.farKey;
    const z = isFarInY ? plane.near : plane.far;
    const y = isFarInY ? line.far : line.near;
    if (square(y) + square(z) >= 0x7fff) return OUT_OF_REACH;
    if (this.side.retag(key, z)) this.computeStrip(grid, Strip.Side, key, z);
    return y;
  }
}

const corners = /* @__PURE__ */ new Lattice(CORNERS, 0);
const centres = /* @__PURE__ */ new Lattice(CENTRES, Strip.OfCentres);

/** `contribution`, written out: V8 inlines only so much into one loop. */
function stripAt(words: Int32Array, at: number, y: number, squareY: number): number {
  const packed = words[at + 1];
  const t = ((packed >> 16) - squareY) | 0;
  if (t <= 0) return 0;
  const ramp = (words[at] + Math.imul((packed << 16) >> 16, y)) >> 15;
  return Math.imul(Math.imul(t, t) >> 16, Math.imul(t, ramp) >> 16);
}

// The mask on `at` changes nothing, but spares each sum with it a check for overflow.

/** `corner` and `centre` are the scan line's y offsets from each lattice's main row. */
function scanLine2(out: Int32Array, start: number, width: number, corner: number, centre: number): void {
  const words = strips();
  const cornerSquare = square(corner);
  const centreSquare = square(centre);
  for (let i = 0; i < width; i++) {
    const at = Math.imul(i, Strip.NextColumn) & 0xffff;
    const sum =
      stripAt(words, at + Strip.MainNear, corner, cornerSquare) +
      stripAt(words, at + Strip.MainFar, corner, cornerSquare) +
      stripAt(words, at + Strip.OfCentres + Strip.MainNear, centre, centreSquare) +
      stripAt(words, at + Strip.OfCentres + Strip.MainFar, centre, centreSquare);
    out[start + i] = (sum + SIMPLEX2_ROUND) >> 10;
  }
}

/**
 * One lattice at a time, because V8 will not inline six strips into one loop. The corners' sums wait in
 * `cornerSums` for the centres'.
 */
function scanLine3(
  out: Int32Array,
  start: number,
  width: number,
  first: number,
  y: number,
  sideY: number,
): void {
  const words = strips();
  const waiting = cornerSums();
  const squareY = square(y);
  const squareSideY = square(sideY);
  for (let i = 0; i < width; i++) {
    const at = (Math.imul(i, Strip.NextColumn) + first) & 0xffff;
    const sum =
      stripAt(words, at + Strip.MainNear, y, squareY) +
      stripAt(words, at + Strip.MainFar, y, squareY) +
      (squareSideY < 0x7fff ? stripAt(words, at + Strip.Side, sideY, squareSideY) : 0);
    if (first === 0) waiting[i] = sum;
    else out[start + i] = (waiting[i] + sum + SIMPLEX3_ROUND) >> 10;
  }
}

export function simplexGrid(out: Surface, grid: Grid): void {
  corners.start(grid);
  centres.start(grid);
  for (let j = 0; j < grid.height; j++) {
    const start = out.start + j * out.stride;
    if (!grid.plane) {
      scanLine2(out.array, start, grid.width, corners.updateMainRow(grid, j), centres.updateMainRow(grid, j));
      continue;
    }
    for (let k = 0; k < 2; k++) {
      const lattice = k === 0 ? corners : centres;
      const y = lattice.updateMainRow(grid, j);
      scanLine3(out.array, start, grid.width, lattice.firstStrip, y, lattice.updateSideRow(grid));
    }
  }
}
