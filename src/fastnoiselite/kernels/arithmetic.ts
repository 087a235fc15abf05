// Throughout the kernels, `f` rounds one operation to float32. A double holds enough bits that rounding
// twice is harmless for + - * / and sqrt. The grouping is FastNoiseLite's, and decides the last bit.
const f = Math.fround;

/** x, y and z. Storing a coordinate rounds it, and passing the array boxes no numbers. */
export type Point = Float32Array;

/** FastNoiseLite's floor, which is one too low at negative whole numbers: -1 is in cell -2. */
export function floorCell(x: number): number {
  return ((x | 0) - (x < 0 ? 1 : 0)) | 0;
}

export function nearestCell(x: number): number {
  return f(x < 0 ? x - 0.5 : x + 0.5) | 0;
}

/** The cell becomes a float32 first, so beyond 2²⁴ cells the offset can be as much as 2. */
export function offsetIn(cell: number, x: number): number {
  return f(x - f(cell));
}

export function lerp(a: number, b: number, t: number): number {
  return f(a + f(t * f(b - a)));
}

/** 3t² - 2t³ */
export function hermite(t: number): number {
  return f(f(t * t) * f(3 - 2 * t));
}

/** 6t⁵ - 15t⁴ + 10t³ */
export function quintic(t: number): number {
  return f(f(f(t * t) * t) * f(f(t * f(f(t * 6) - 15)) + 10));
}

export function fourthPower(x: number): number {
  const square = f(x * x);
  return f(square * square);
}

/** radius² - dx² - dy² */
export function falloff2(radiusSquared: number, dx: number, dy: number): number {
  return f(f(radiusSquared - f(dx * dx)) - f(dy * dy));
}
