// Simplex noise over a grid. For each column, a strip holds what one lattice point contributes before y is
// known. A scan line sums four strips in 2D and six in 3D, which serve until it passes into another row.
import {
  SIMPLEX2_ROUND,
  SIMPLEX2_X_SCALE,
  SIMPLEX2_Y_SCALE,
  SIMPLEX3_ROUND,
  SIMPLEX3_SCALE,
} from "../constants.generated.js";
import { arrayOf, type Grid, MAX_COLUMNS } from "./grid.js";
import {
  CENTRES,
  CORNERS,
  contribution,
  gradient2,
  gradient3,
  latticeKey,
  Neighbours,
  square,
} from "./simplex.js";
import { GRADIENTS2, SIMPLEX3_GRADIENTS } from "./tables.generated.js";

/** No offset is this large, so a strip with it is computed again. */
const STALE = 0x10000;

const columns = /* @__PURE__ */ arrayOf(MAX_COLUMNS, () => [new Neighbours(), new Neighbours()]);
const line = /* @__PURE__ */ new Neighbours();
const planes = [/* @__PURE__ */ new Neighbours(), /* @__PURE__ */ new Neighbours()];

class Strip {
  /** Per column: the falloff and the ramp without their y terms, and the gradient's y. */
  readonly words: Int32Array = new Int32Array(3 * MAX_COLUMNS);
  key: number = 0;
  z: number = STALE;

  constructor(
    readonly lattice: number,
    readonly isFar: boolean,
  ) {}

  compute(grid: Grid, key: number, z: number): void {
    const { words, isFar } = this;
    const table = grid.plane ? SIMPLEX3_GRADIENTS : GRADIENTS2;
    for (let i = 0; i < grid.width; i++) {
      const column = columns[i][this.lattice];
      const x = isFar ? column.far : column.near;
      const pointKey = key ^ (isFar ? column.farKey : column.nearKey);
      const at = grid.plane ? gradient3(pointKey) : gradient2(pointKey);
      words[3 * i] = 0x7fff - square(x) - square(z);
      words[3 * i + 1] = Math.imul(table[at], x) + (grid.plane ? Math.imul(table[at + 2], z) : 0);
      words[3 * i + 2] = table[at + 1];
    }
    this.key = key;
    this.z = z;
  }

  /** Adds this strip's points, in the row with this key and these offsets, to a scan line. */
  addTo(sums: Int32Array, grid: Grid, key: number, y: number, z: number): void {
    const { words } = this;
    const squareY = square(y);
    // A far point is at least half a cell away along x, which takes a third of the falloff or more.
    if (squareY + square(z) + (this.isFar ? 0x2aaa : 0) >= 0x7fff) return;
    if (key !== this.key || z !== this.z) this.compute(grid, key, z);
    for (let i = 0, at = 0, width = grid.width; i < width; i++, at += 3) {
      const falloff = (words[at] - squareY) | 0;
      if (falloff > 0) sums[i] += contribution(falloff, (words[at + 1] + Math.imul(words[at + 2], y)) | 0);
    }
  }
}

const SHIFTS = [CORNERS, CENTRES];
const strips = /* @__PURE__ */ SHIFTS.map((_, k) => [
  new Strip(k, false),
  new Strip(k, true),
  new Strip(k, false),
]);
const sums = /* @__PURE__ */ new Int32Array(MAX_COLUMNS);

function addLattice(grid: Grid, k: number, j: number): void {
  const y = line.set(grid.lines[j], SHIFTS[k], grid.plane ? SIMPLEX3_SCALE : SIMPLEX2_Y_SCALE);
  const z = planes[k];
  const salt = latticeKey(SHIFTS[k]);
  const nearZ = grid.plane ? z.near : 0;
  const key = salt ^ y.nearKey ^ (grid.plane ? z.nearKey : 0);
  strips[k][0].addTo(sums, grid, key, y.near, nearZ);
  strips[k][1].addTo(sums, grid, key, y.near, nearZ);
  if (!grid.plane) return;
  if (Math.abs(y.near) >= Math.abs(nearZ))
    strips[k][2].addTo(sums, grid, salt ^ y.farKey ^ z.nearKey, y.far, nearZ);
  else strips[k][2].addTo(sums, grid, salt ^ y.nearKey ^ z.farKey, y.near, z.far);
}

export function simplexGrid(out: Int32Array, grid: Grid): void {
  const { width, height, plane } = grid;
  for (let k = 0; k < 2; k++) {
    const scale = plane ? SIMPLEX3_SCALE : SIMPLEX2_X_SCALE;
    for (let i = 0; i < width; i++) columns[i][k].set(grid.columns[i], SHIFTS[k], scale);
    if (plane) planes[k].set(plane, SHIFTS[k], scale);
    for (let n = 0; n < 3; n++) strips[k][n].z = STALE;
  }
  for (let j = 0; j < height; j++) {
    sums.fill(plane ? SIMPLEX3_ROUND : SIMPLEX2_ROUND);
    addLattice(grid, 0, j);
    addLattice(grid, 1, j);
    for (let i = 0, start = j * width; i < width; i++) out[start + i] = sums[i] >> 10;
  }
}
