// What a case's `call` means in each language.

/** How many operands each function of `q16` takes that has only numbers in and out. */
// biome-ignore format: the lines are the spec's groups
export const SCALAR_ARITIES: Record<string, number> = {
  mul: 2, div: 2, sqrt: 1, lerp: 3, fromInt: 1, toInt: 1,
  add: 2, sub: 2, abs: 1, min: 2, max: 2, clamp: 3, floor: 1, mod: 2, mulDiv: 3, hypot: 3, smoothstep: 3,
  sin: 1, cos: 1, atan2: 2, asin: 1, acos: 1,
  exp2: 1, log2: 1, pow: 2,
};

/** "mulDiv" is "mul_div" in C and WGSL. */
export function snakeCase(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}
