// Cases for the bare functions: kernels on lattice coordinates, arithmetic and the hash.
import { INT32_MAX, INT32_MIN } from "../../regions/region.js";
import type { CallCase } from "../case.js";

/** One argument: its first value, its step along a row, and its step between rows. */
export type Sweep = [start: number, across?: number, down?: number];

export interface Shape {
  name: string;
  why: string;
  size: [width: number, height: number];
  /** A function takes as many of these as it has arguments. */
  sweeps: Sweep[];
  short?: boolean;
}

/** Adding these odd multiples of 2³² / φ, √2, √3 and √5 spreads an argument evenly over all of its bits. */
export const SPREAD = [0x9e3779b9 | 0, 0xb504f333 | 0, 0x93cd3a2d | 0, 0x727c9717];

export function callCase(
  call: string,
  type: string,
  arity: number,
  { name, why, size, sweeps, short }: Shape,
): CallCase {
  const used = sweeps.slice(0, arity);
  const axes = type === "arithmetic" || type === "vectors" ? 0 : Number(/[23]$/.exec(call));
  const dimension = call.startsWith("q8.classic") ? 2 : (axes as 0 | 2 | 3);
  return {
    kind: "call",
    id: `${call}, ${name}`,
    why,
    suite: call.startsWith("q8.") ? "q8" : "q16",
    type,
    dimension: dimension || undefined,
    method: "points",
    short,
    call,
    start: used.map(([start]) => start),
    across: used.map(([, across = 0]) => across),
    down: used.map(([, , down = 0]) => down),
    width: size[0],
    height: size[1],
  };
}

/** Seed, x, y, z. */
const Q16_KERNEL_SHAPES: Shape[] = [
  {
    name: "short",
    why: "Both signs and every byte of each argument, in few enough samples for a console.",
    size: [8, 1],
    sweeps: SPREAD.map((step, k) => [-1 - k * 40503, step]),
    short: true,
  },
  {
    name: "cell borders",
    why: "Fractions 0xFFFE to 2 around the origin, where rounding down and truncating part ways.",
    size: [5, 5],
    sweeps: [[1], [-2, 1], [-2, 0, 1], [-4, 1, 1]],
  },
  {
    name: "half cells",
    why: "Exact quarters and halves, where simplex rows alternate and nearest points tie.",
    size: [9, 7],
    sweeps: [[2], [-0x10000, 0x4000], [-0x18000, 0, 0x8000], [-0x8000, 0x4000, 0x4000]],
  },
  {
    name: "int32 ends",
    why: "The last cell's far corner does not fit int32.",
    size: [4, 4],
    sweeps: [[INT32_MIN], [INT32_MAX - 1, 1], [INT32_MAX - 1, 0, 1], [INT32_MAX - 3, 1, 1]],
  },
  {
    name: "spread",
    why: "Enough unrelated seeds and cells to use every gradient.",
    size: [1024, 1],
    sweeps: SPREAD.map((step, k) => [k, step]),
  },
];

/** Operands a, b, t for a format whose operands have `bits` bits, half of them after the point. */
function arithmeticShapes(bits: 16 | 32): Shape[] {
  const max = 2 ** (bits - 1) - 1;
  const half = 2 ** (bits / 2 - 1);
  const spread = (shift: number): Sweep[] =>
    SPREAD.map((step, k) => [k - 1, (step >> shift) | 1, -(SPREAD[(k + 1) % 3] >> shift)]);
  return [
    {
      name: "signs and zero",
      why: "Division by zero, roots of negatives, and rounding on each side of 0.",
      size: [5, 5],
      sweeps: [
        [-2, 1],
        [-2, 0, 1],
        [-half, half],
      ],
    },
    {
      name: "ties",
      why: "Odd numbers times a half, or over two, land exactly between two results.",
      size: [4, 9],
      sweeps: [[-3, 2], [-4 * half, 0, half], [half]],
    },
    {
      name: "ends",
      why: "Saturation, and the least value, whose negation does not fit.",
      size: [4, 4],
      sweeps: [
        [max - 1, 1],
        [max - 1, 0, 1],
        [max - 2, 1, 1],
      ],
      short: true,
    },
    {
      name: "barely saturating",
      why: "The greatest and least values, scaled by just under and just over 1.",
      size: [2, 5],
      sweeps: [[max, 1], [half, 0, half / 2], [2 * half + 1]],
    },
    {
      name: "small",
      why: "Results that do not saturate, with carries between the partial products.",
      size: [4, 4],
      sweeps: spread(bits === 32 ? 10 : 22),
      short: true,
    },
    { name: "spread", why: "Operands of every size.", size: [256, 1], sweeps: spread(32 - bits) },
  ];
}

export const ARITIES = { mul: 2, div: 2, sqrt: 1, lerp: 3, fromInt: 1, toInt: 1 };

function arithmeticCases(format: "q16" | "q8"): CallCase[] {
  return Object.entries(ARITIES).flatMap(([name, arity]) =>
    arithmeticShapes(format === "q16" ? 32 : 16).map((shape) =>
      callCase(`${format}.${name}`, "arithmetic", arity, shape),
    ),
  );
}

const Q8_SEED = 0xbeef;

/** Seed, x, y, z. */
const Q8_KERNEL_SHAPES: Shape[] = [
  {
    name: "short",
    why: "Unrelated cells and fractions, in few enough samples for a console.",
    size: [16, 1],
    sweeps: [[Q8_SEED], [0xff70, 0x9e37], [0x0081, 0xb505], [0x7ff3, 0x93cd]],
    short: true,
  },
  {
    name: "wrap",
    why: "The field repeats from cell 255 to cell 0, across the last and first fractions.",
    size: [4, 4],
    sweeps: [[Q8_SEED], [0xfffe, 1], [0xfffe, 0, 1], [0xfffd, 1, 1]],
    short: true,
  },
  {
    name: "every fraction",
    why: "Reads each entry of the fade and falloff tables, with the seed that a shift register cannot take.",
    size: [256, 2],
    sweeps: [[0], [0, 0x0101], [0x8000, 0x0303, 0x0055], [0x4000, 0x0707, 0x00aa]],
  },
];

const Q8_KERNELS = { perlin2: 3, perlin3: 4, simplex2: 3 };
const Q8_FBM_KERNELS = { fbmPerlin2: 3, fbmPerlin3: 4, fbmSimplex2: 3 };

function q8FbmCases(name: string, arity: number): CallCase[] {
  const shape = (name: string, why: string, width: number, short?: boolean): Shape => ({
    name,
    why,
    size: [width, 7],
    sweeps: [...Q8_KERNEL_SHAPES[0].sweeps.slice(0, arity), [1, 0, 1]],
    short,
  });
  return [
    shape("short", "Each octave count has weights of its own.", 1, true),
    shape("spread", "Sums of either sign, for each octave count.", 13),
  ].map((each) => callCase(`q8.${name}`, "fbm", arity + 1, each));
}

/** x, y, step, width, height, and why. */
const Q8_GRIDS: [number, number, number, number, number, string][] = [
  [0x1200, 0x3440, 32, 64, 1, "A whole row at 8 samples a cell, the console's common case."],
  [0x1200, 0x34a0, 32, 8, 12, "A strip one cell wide, as scrolling needs, across a lattice row."],
  [0xfff3, 0xffd9, 32, 17, 3, "Both axes wrap, from an unaligned start."],
  [0x0577, 0x0911, 0, 9, 2, "Step 0 never leaves its sample."],
  [0x00e8, 0x00f0, 1, 33, 4, "The fade reaches 1 before the cell ends."],
  [0x7fc0, 0x7ff0, 7, 41, 3, "Many runs to a cell, where a signed coordinate would overflow."],
  [0x2001, 0x00fe, 37, 7, 9, "Runs of uneven length, in a width one short of a run."],
  [0x0302, 0x0400, 255, 9, 3, "Each sample starts a cell, but one."],
  [0x0380, 0x04c0, 256, 9, 3, "Exactly one sample a cell."],
  [0xfa10, 0xfe10, 300, 9, 3, "Cells are skipped."],
  [0x0050, 0x0030, 0xffe0, 17, 4, "A step that is negative once it wraps."],
  [0x4567, 0x89ab, 32, 1, 20, "A lone column shares no set-up."],
];

const Q8_GRID_CASES = Q8_GRIDS.map(([x, y, step, width, height, why]): CallCase => {
  const name = `fill of ${width}x${height} at step ${step}`;
  const sweeps: Sweep[] = [[Q8_SEED], [x, step], [y, 0, step]];
  return {
    ...callCase("q8.perlin2", "perlin fill", 3, { name, why, size: [width, height], sweeps, short: true }),
    method: "fill",
  };
});

const CLASSIC_CASES: CallCase[] = [
  callCase("q8.classic", "classic", 2, {
    name: "the gate's path",
    why: "The samples that 0xA72D folds, so that a wrong gate value can be traced to one.",
    size: [120, 1],
    sweeps: [
      [0, 96],
      [128, 53],
    ],
  }),
  callCase("q8.classicFade", "classic", 1, {
    name: "every fraction",
    why: "The gate value folds only the first 120.",
    size: [256, 1],
    sweeps: [[0, 1]],
  }),
  {
    ...callCase("q8.classicGate", "gate value", 0, {
      name: "0xA72D",
      why: "The one value that another project publishes.",
      size: [1, 1],
      sweeps: [],
      short: true,
    }),
    suite: "classic",
  },
];

export const CALL_CASES: CallCase[] = [
  ...["perlin", "simplex", "value", "cellular"].flatMap((type) =>
    [2, 3].flatMap((axes) =>
      Q16_KERNEL_SHAPES.map((shape) => callCase(`q16.${type}${axes}`, type, axes + 1, shape)),
    ),
  ),
  ...Q16_KERNEL_SHAPES.map((shape) => callCase("hash", "hash", 4, shape)),
  ...arithmeticCases("q16"),
  ...Object.entries(Q8_KERNELS).flatMap(([name, arity]) =>
    Q8_KERNEL_SHAPES.map((shape) => callCase(`q8.${name}`, name.slice(0, -1), arity, shape)),
  ),
  ...Object.entries(Q8_FBM_KERNELS).flatMap(([name, arity]) => q8FbmCases(name, arity)),
  ...Q8_GRID_CASES,
  ...arithmeticCases("q8"),
  ...CLASSIC_CASES,
];
