// What selfTest computes. Every word here is in each user's bundle, so it is one world that uses everything.
import type { StackSettings } from "../settings/stack.js";

export const PROBE_WORLD: StackSettings = {
  seed: "e\u0301",
  layers: [
    {
      name: "a",
      noise: { wavelength: 13, octaves: 2 },
      curve: [
        [-1, -2],
        [0, 1],
        [1, 2],
      ],
    },
    { name: "b", noise: { type: "perlin", wavelength: 9, octaves: 2, fractal: "ridged" } },
    {
      name: "c",
      noise: { type: "value", wavelength: 5, wrap: [50, 7, 9], warp: { amplitude: 6 } },
      blend: "multiply",
    },
    {
      name: "d",
      noise: { type: "cellular", wavelength: 7, distance: "euclidean" },
      mask: { wavelength: 20 },
    },
  ],
};

/** 2D across the origin, and 3D at both ends of int32. */
export const PROBE_REGIONS = [
  { x: -9, y: -2, width: 19, height: 4, step: 1 },
  { x: 2 ** 31 - 31, y: -(2 ** 31), z: -3, width: 11, height: 3, depth: 2, step: 3 },
];

type Operation = (...operands: number[]) => number;

/** The hash, and arithmetic on hashed operands of every size. */
export function probeArithmetic(hash: Operation, operations: Operation[]): Int32Array {
  return Int32Array.from({ length: 128 }, (_, i) => {
    const operand = (k: number): number => hash(i, k, -1, 2) >> ((i >> 2) % 20);
    return operations[i % 4](operand(0), operand(1), operand(2));
  });
}
