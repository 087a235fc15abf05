// The tables come from their formulas. The spec's CRCs, which the tests compare, show that no engine's
// sine or square root has tipped an entry.
import { first } from "./axes.js";
import { nearest, u32 } from "./operators.js";

export const DIRECTIONS_2D = Array.from({ length: 64 }, (_, k) => {
  const angle = ((k + 0.5) * 2 * Math.PI) / 64;
  return [23170 * Math.cos(angle), 23170 * Math.sin(angle)];
});

/** Each distinct ordering of a triple, with each of the eight choices of sign. */
function reflections([a, b, c]: number[]): number[][] {
  const orderings = [
    [a, b, c],
    [a, c, b],
    [b, a, c],
    [b, c, a],
    [c, a, b],
    [c, b, a],
  ];
  return orderings
    .filter((g, index) => orderings.findIndex((other) => String(other) === String(g)) === index)
    .flatMap((g) => Array.from({ length: 8 }, (_, s) => g.map((v, axis) => ((s >> axis) & 1 ? -v : v))));
}

function table(triples: number[][], scale: number, norm: (g: number[]) => number): number[][] {
  return triples.flatMap(reflections).map((g) => g.map((v) => (scale * v) / norm(g)));
}

const length = (g: number[]) => Math.hypot(...g);
const taxicab = (g: number[]) => g.reduce((total, v) => total + Math.abs(v), 0);

export const DIRECTIONS_PERLIN_3D = table(
  [
    [1, 1, 1],
    [1, 1, 0],
    [3, 2, 0],
    [7, 3, 0],
  ],
  22300,
  (g) => Math.max(length(g), taxicab(g) / Math.SQRT2),
);

export const DIRECTIONS_SIMPLEX_3D = table(
  [
    [1, 1, 1],
    [6, 1, 1],
    [6, 3, 2],
    [6, 5, 1],
  ],
  27360,
  length,
);

const rounded = (rows: number[][]) => rows.map((row) => row.map(nearest));

export const GRADIENTS_2D = rounded(DIRECTIONS_2D);
export const GRADIENTS_PERLIN_3D = rounded(DIRECTIONS_PERLIN_3D);
export const GRADIENTS_SIMPLEX_3D = rounded(DIRECTIONS_SIMPLEX_3D);

/** The top bits of a point's first number choose its row: six bits for 64 rows, seven for 128. */
export function gradientOf<Row>(rows: Row[], key: bigint): Row {
  return rows[Number(u32(first(key)) >> (rows.length === 64 ? 26n : 25n))];
}
