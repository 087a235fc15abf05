// The functions that a formula can call, as errors, the manual and the lab's editor list them.

export interface BuiltIn {
  name: string;
  /** Its parameters. One that ends in "?" may be left out, and "…" stands for any number more. */
  parameters: string;
  help: string;
}

// biome-ignore format: a table
const TABLE: [name: string, parameters: string, help: string][] = [
  ["abs", "v", "The size of v"],
  ["acos", "v", "The angle, in turns, whose cosine is v"],
  ["add", "a, b", "a + b"],
  ["asin", "v", "The angle, in turns, whose sine is v"],
  ["atan2", "y, x", "The angle of (x, y), in turns"],
  ["clamp", "v, low, high", "v, kept from low to high"],
  ["cos", "turns", "The cosine; 1 is a full circle"],
  ["curve", "v, [[in, out], …]", "Straight lines through the points"],
  ["div", "a, b", "a / b"],
  ["dx", "f, per?", "The change in f over per units along x"],
  ["dy", "f, per?", "The change in f over per units along y"],
  ["dz", "f, per?", "The change in f over per units along z"],
  ["exp2", "v", "2 to the power v"],
  ["floor", "v", "v, rounded down to a whole number"],
  ["hypot", "x, y, z?", "The length of a vector"],
  ["lerp", "a, b, t", "a where t is 0, and b where it is 1"],
  ["log2", "v", "The logarithm to base 2"],
  ["max", "a, b, …", "The greatest"],
  ["min", "a, b, …", "The least"],
  ["mod", "a, b", "a % b, which has the sign of b"],
  ["mul", "a, b", "a * b"],
  ["mulDiv", "a, b, c", "a * b / c, rounded once"],
  ["pow", "base, exponent", "base to the power exponent"],
  ["random", "name", "From 0 up to 1, for each whole position"],
  ["sin", "turns", "The sine; 1 is a full circle"],
  ["slope", "f, per?", "The change in f over per units, straight uphill"],
  ["smoothmax", "a, b, width", "max, rounded where a and b are within width"],
  ["smoothmin", "a, b, width", "min, rounded where a and b are within width"],
  ["smoothstep", "low, high, v", "Eases from 0 at low to 1 at high"],
  ["spline", "v, [[in, out], …]", "A smooth curve through the points, which never overshoots"],
  ["sqrt", "v", "The square root"],
  ["sub", "a, b", "a - b"],
  ["terrace", "v, step, ramp?", "Level steps of this height; ramp is the sloping share, by default 0.5"],
];

export const BUILT_INS: readonly BuiltIn[] = /* @__PURE__ */ TABLE.map(([name, parameters, help]) => ({
  name,
  parameters,
  help,
}));

const BY_NAME = new Map(BUILT_INS.map((known) => [known.name.toLowerCase(), known]));

export const COORDINATES: readonly string[] = ["x", "y", "z"];

/** `name` is in lower case. */
export function builtIn(name: string): BuiltIn | undefined {
  return BY_NAME.get(name);
}

export function takesPoints(name: string): boolean {
  return name === "curve" || name === "spline";
}

/** The axes along which a function takes its first argument's slope, if it does. */
export function slopeAxes(name: string): number[] | undefined {
  const along = ["dx", "dy", "dz"].indexOf(name);
  return name === "slope" ? [0, 1, 2] : along < 0 ? undefined : [along];
}

/** The fewest and the most arguments of a function. Any other name is a field's, which takes a position. */
export function arityOf(name: string): [fewest: number, most: number] {
  const parameters = builtIn(name)?.parameters.split(", ");
  if (!parameters) return [2, 3];
  if (takesPoints(name)) return [2, 2];
  const fewest = parameters.filter((parameter) => /\w$/.test(parameter)).length;
  return [fewest, parameters.includes("…") ? Infinity : parameters.length];
}
