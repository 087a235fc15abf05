// Seeded operands for arithmetic: of every size, and often at an edge.
import { hash } from "../../fixed/hash.js";

// biome-ignore format: a list of numbers
const EDGES = [
  0, 1, -1, 2, 0x4000, 0x7fff, 0x8000, -0x8000, 0xffff, 0x10000, -0x10000, 0x10001, -0x20000, 0x30000, 0xf0000,
  0x40000000, -0x40000000, 0x7fff0000, 2 ** 31 - 1, 1 - 2 ** 31, -(2 ** 31),
];

function operand(row: number, column: number): number {
  const [bits, pick] = [hash(14, row, column), hash(15, row, column)];
  if (pick % 4 === 0) return EDGES[bits % EDGES.length];
  return bits >> (pick % 4 === 1 ? (pick >>> 8) % 3 : (pick >>> 8) % 32);
}

export function operands(count: number, arity: number): number[][] {
  return Array.from({ length: count }, (_, row) => Array.from({ length: arity }, (_, k) => operand(row, k)));
}
