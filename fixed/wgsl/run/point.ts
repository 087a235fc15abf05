// SPEC.md, "Fields" and "Layers": writes the WGSL function that samples plans of one structure.
import * as layout from "../../q16/layout.generated.js";
import type { FieldStructure, LayerStructure, Structure } from "./decode.js";

/** The functions written so far. Their names start with `name`, and they read words with `${name}_plan`. */
interface Sampler {
  name: string;
  dimensions: 2 | 3;
  /** From a function's parameters and body to its name. */
  functions: Map<string, string>;
}

const KERNELS: Record<number, string> = {
  [layout.TYPE_PERLIN]: "perlin",
  [layout.TYPE_SIMPLEX]: "simplex",
  [layout.TYPE_VALUE]: "value",
  [layout.TYPE_CELLULAR]: "cellular",
};

const BLENDS: Record<number, string> = {
  [layout.BLEND_ADD]: "fixnoise_add(result, value)",
  [layout.BLEND_SUBTRACT]: "fixnoise_subtract(result, value)",
  [layout.BLEND_MULTIPLY]: "fixnoise_mul(result, value)",
  [layout.BLEND_MIN]: "min(result, value)",
  [layout.BLEND_MAX]: "max(result, value)",
  [layout.BLEND_REPLACE]: "value",
};

/** Adds a function unless an identical one is there, and returns its name. */
function define({ name, functions }: Sampler, kind: string, text: string): string {
  if (!functions.has(text)) functions.set(text, `${name}_${kind}${functions.size}`);
  return functions.get(text) as string;
}

/**
 * A loop that runs statement i when `counter` is i. Compilers inline every call, so equal statements
 * share a case, and the shader grows with the kinds of layer and not with their number.
 */
function inTurn(counter: string, statements: string[]): string {
  const distinct = [...new Set(statements)];
  const cases = distinct.map((statement, n) => {
    const turns = statements.flatMap((other, i) => (other === statement ? [i] : []));
    return `\n      ${n === distinct.length - 1 ? "default" : `case ${turns.join(", ")}`}: { ${statement} }`;
  });
  const body = distinct.length === 1 ? distinct[0] : `switch ${counter} {${cases.join("")}\n    }`;
  return `for (var ${counter} = 0; ${counter} < ${statements.length}; ${counter}++) {\n    ${body}\n  }`;
}

/** A constant 0 for the period or the reach lets the compiler drop wrapping or displacing. */
function axisFunction(sampler: Sampler, { wraps, warp }: FieldStructure): string {
  const word = (name: string): string => `${sampler.name}_plan(axis + FIXNOISE_AXIS_${name})`;
  const text = /* wgsl */ `(axis: i32) -> FixnoiseAxis {
  return FixnoiseAxis(
    u32(${word("HIGH")}), u32(${word("LOW")}),
    u32(${word("OFFSET")}), ${wraps ? word("PERIOD") : 0},
    u32(${word("MULTIPLIER")}), u32(${word("SEED")}),
    ${warp.length > 0 ? word("REACH") : 0});
}`;
  return define(sampler, "axis", text);
}

function curveFunction(sampler: Sampler): string {
  const plan = `${sampler.name}_plan`;
  const text = /* wgsl */ `(field: i32, value: i32) -> i32 {
  var point = ${plan}(field + FIXNOISE_FIELD_CURVE);
  let v = max(value, ${plan}(point + FIXNOISE_POINT_INPUT));
  // A binary search that takes the same number of steps for every sample.
  for (var points = ${plan}(field + FIXNOISE_FIELD_CURVE_POINTS); points > 1; points -= points >> 1) {
    let middle = point + (points >> 1) * FIXNOISE_POINT_WORDS;
    point = select(point, middle, ${plan}(middle + FIXNOISE_POINT_INPUT) <= v);
  }
  let rise = fixnoise_mul(v - ${plan}(point + FIXNOISE_POINT_INPUT), ${plan}(point + FIXNOISE_POINT_SLOPE));
  return fixnoise_add(${plan}(point + FIXNOISE_POINT_OUTPUT), rise);
}`;
  return define(sampler, "curve", text);
}

function kernelCall(sampler: Sampler, field: FieldStructure): string {
  const { name, dimensions } = sampler;
  const y = field.type === layout.TYPE_SIMPLEX && dimensions === 2 ? "TALL_Y" : "Y";
  const readAxis = axisFunction(sampler, field);
  const args = ["X", y, "Z"]
    .slice(0, dimensions)
    .map((axis, i) => `fixnoise_locate(${readAxis}(octave + FIXNOISE_OCTAVE_${axis}), c[${i}], d[${i}])`);
  if (field.type === layout.TYPE_CELLULAR) {
    args.push(
      `FixnoiseCellular(${field.distance}, ${field.result}, ${name}_plan(field + FIXNOISE_FIELD_JITTER))`,
    );
  }
  return `fixnoise_${KERNELS[field.type]}${dimensions}_point(\n      ${args.join(",\n      ")})`;
}

/** Statements that turn the kernel's `n` into `shaped`. */
function shaping({ name, dimensions }: Sampler, fractal: number): string {
  switch (fractal) {
    case layout.FRACTAL_TURBULENCE:
      return "let shaped = abs(n);";
    case layout.FRACTAL_PINGPONG:
      return `let shaped = fixnoise_pingpong(n, ${name}_plan(field + FIXNOISE_FIELD_STRENGTH));`;
    case layout.FRACTAL_RIDGED:
      return `let shaped = fixnoise_ridged(n, w);
    w = min(2 * shaped, 65536);
    sum += w * ${name}_plan(octave + FIXNOISE_OCTAVE_CARRY + ${dimensions - 2});`;
    default:
      return "let shaped = n;";
  }
}

function fieldFunction(sampler: Sampler, field: FieldStructure): string {
  const { name, dimensions } = sampler;
  const word = (offset: string): string => `${name}_plan(field + FIXNOISE_FIELD_${offset})`;
  const vector = `vec${dimensions}i`;
  const axes = `${vector}(${[0, 1, 2].slice(0, dimensions)})`;
  // Direct3D's FXC is reported to reject `d[axis] = …` in a loop.
  const displacements = field.warp.map(
    (warp) =>
      `d = select(d, ${vector}(${fieldFunction(sampler, warp)}(${word("WARP + axis")}, position)), ${axes} == ${vector}(axis));`,
  );
  const wrapped = ["x", "y", "z"]
    .slice(0, dimensions)
    .map((axis, i) => `fixnoise_wrap(position.${axis}, ${word(`WRAP + ${i}`)})`);
  const text = /* wgsl */ `(field: i32, position: vec${dimensions}i) -> i32 {
  var d = vec${dimensions}i();${displacements.length > 0 ? `\n  ${inTurn("axis", displacements)}` : ""}
  let c = ${field.wraps ? `vec${dimensions}i(\n    ${wrapped.join(",\n    ")})` : "position"};
  var sum = 0;
  var w = 65536;
  for (var k = 0; k < ${word("OCTAVE_COUNT")}; k++) {
    let octave = field + FIXNOISE_FIELD_OCTAVES + k * FIXNOISE_OCTAVE_WORDS;
    let n = ${kernelCall(sampler, field)};
    ${shaping(sampler, field.fractal)}
    sum += (shaped * ${name}_plan(octave + FIXNOISE_OCTAVE_WEIGHT)) >> 6;
  }
  let biased = fixnoise_round(sum, 9) + ${word(`BIAS + ${dimensions - 2}`)};
  let value = clamp(biased, ${word("MIN")}, ${word("MAX")});
  return ${field.curved ? `${curveFunction(sampler)}(field, value)` : "value"};
}`;
  return define(sampler, "field", text);
}

function layerFunction(sampler: Sampler, { blend, field, mask }: LayerStructure): string {
  const word = (name: string): string => `${sampler.name}_plan(layer + FIXNOISE_LAYER_${name})`;
  const masked = mask && `clamp(${fieldFunction(sampler, mask)}(${word("MASK")}, position), 0, 65536)`;
  const text = /* wgsl */ `(index: i32, position: vec${sampler.dimensions}i, result: i32) -> i32 {
  let layer = FIXNOISE_PLAN_LAYERS + index * FIXNOISE_LAYER_WORDS;
  let field = ${fieldFunction(sampler, field)}(${word("FIELD")}, position);
  let value = fixnoise_add(fixnoise_mul(field, ${word("AMPLITUDE")}), ${word("OFFSET")});
  let t = ${masked ? `fixnoise_mul(${masked}, ${word("FACTOR")})` : word("FACTOR")};
  return fixnoise_lerp(result, ${BLENDS[blend]}, t);
}`;
  return define(sampler, "layer", text);
}

/**
 * The WGSL of `fn name(position: vec2i or vec3i) -> i32`. It needs the library, and a function
 * `name_plan(index: i32) -> i32` that gives the words of a plan with this structure.
 */
export function sampleFunction(name: string, { dimensions, layers }: Structure): string {
  const sampler: Sampler = { name, dimensions, functions: new Map() };
  const steps = layers.map((layer) => `result = ${layerFunction(sampler, layer)}(index, position, result);`);
  const helpers = [...sampler.functions].map(([text, helper]) => `\nfn ${helper}${text}\n`);
  return /* wgsl */ `${helpers.join("")}
fn ${name}(position: vec${dimensions}i) -> i32 {
  var result = 0;
  ${inTurn("index", steps)}
  return result;
}
`;
}
