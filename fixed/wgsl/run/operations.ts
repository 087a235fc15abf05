// SPEC.md, "Programs": the WGSL statement of each operation. It sees the operation as `op`, and its operands'
// values as a, b and c. OUTPUT and SKIP also see the runner's `result`, `k` and `resume`.
import * as L from "../../q16/layout.generated.js";
import { applyKnots } from "../field/curve.js";
import { type Fields, fieldPoint } from "../field/point.js";
import { slopePoint } from "../field/slope.js";
import type { KindsByDimensions } from "../structure.js";
import { applyLayer } from "./mix.js";
import { type Runner, readCoordinate, readPosition, writePosition } from "./registers.js";

export const OPERATION: string = /* wgsl */ `
struct FixnoiseOperation { code: i32, out: i32, a: i32, b: i32, c: i32, data: i32 }
`;

const VALUES: Record<number, string> = {
  [L.OP_LEAST]: "a",
  [L.OP_MOST]: "a",
  [L.OP_RESCALE]: "fixnoise_rescale(a, b, u32(op.data))",
  [L.OP_LESS]: "65536 * i32(a < b)",
  [L.OP_AT_MOST]: "65536 * i32(a <= b)",
  [L.OP_EQUAL]: "65536 * i32(a == b)",
  [L.OP_UNEQUAL]: "65536 * i32(a != b)",
  [L.OP_SELECT]: "select(c, b, a != 0)",
  [L.OP_ADD]: "fixnoise_add(a, b)",
  [L.OP_SUB]: "fixnoise_subtract(a, b)",
  [L.OP_MUL]: "fixnoise_mul(a, b)",
  [L.OP_DIV]: "fixnoise_div(a, b)",
  [L.OP_MIN]: "min(a, b)",
  [L.OP_MAX]: "max(a, b)",
  [L.OP_CLAMP]: "min(max(a, b), c)",
  [L.OP_ABS]: "fixnoise_abs(a)",
  [L.OP_FLOOR]: "fixnoise_floor(a)",
  [L.OP_LERP]: "fixnoise_lerp(a, b, c)",
  [L.OP_MOD]: "fixnoise_mod(a, b)",
  [L.OP_MUL_DIV]: "fixnoise_mul_div(a, b, c)",
  [L.OP_SMOOTHSTEP]: "fixnoise_smoothstep(a, b, c)",
  [L.OP_SQRT]: "fixnoise_sqrt(a)",
  [L.OP_HYPOT]: "fixnoise_hypot(a, b, c)",
  [L.OP_SIN]: "fixnoise_sin(a)",
  [L.OP_COS]: "fixnoise_cos(a)",
  [L.OP_ATAN2]: "fixnoise_atan2(a, b)",
  [L.OP_ASIN]: "fixnoise_asin(a)",
  [L.OP_ACOS]: "fixnoise_acos(a)",
  [L.OP_EXP2]: "fixnoise_exp2(a)",
  [L.OP_LOG2]: "fixnoise_log2(a)",
  [L.OP_POW]: "fixnoise_pow(a, b)",
};

/** Those that write a position, given the text of their operands as positions. */
const POSITIONS: Record<number, (a: string, b: string, c: string) => string> = {
  [L.OP_POSITION]: () => "fixnoise_position(a, 0)",
  [L.OP_WIDEN]: () => "fixnoise_widen(a)",
  [L.OP_WIDE_ADD]: (a, b) => `fixnoise_wide_add(${a}, ${b})`,
  [L.OP_WIDE_SUB]: (a, b) => `fixnoise_wide_sub(${a}, ${b})`,
  [L.OP_WIDE_SCALE]: (a, b) => `fixnoise_wide_scale(${a}, ${b})`,
  [L.OP_WIDE_MOD]: (a) => `fixnoise_wide_mod(${a}, op.data)`,
  [L.OP_WIDE_FLOOR]: (a) => `${a} & vec2u(0xffff0000, 0xffffffff)`,
  [L.OP_WIDE_SELECT]: (_, b, c) => `select(${c}, ${b}, a != 0)`,
};

const read = (reader: string): string[] => ["a", "b", "c"].map((operand) => `${reader}(op.${operand})`);

/** FIELD or SLOPE: declares a sampler for each number of operands that the plan has, and stores what it returns. */
function sampling(
  runner: Runner,
  role: string,
  used: KindsByDimensions,
  declare: (fields: Fields) => string,
  store: (call: string, dimensions: number) => string,
): string {
  const args = read(readCoordinate(runner)).join(", ");
  const [flat, solid] = ([2, 3] as const).map((dimensions) => {
    const kinds = used[dimensions];
    if (!kinds) return undefined;
    const sampler = declare({ writer: runner.writer, role: `${role}${dimensions}`, kinds, dimensions });
    return store(`${sampler}(op.data, ${args})`, dimensions);
  });
  return flat && solid ? `if op.c == 0 { ${flat} } else { ${solid} }` : ((flat ?? solid) as string);
}

export function statementOf(runner: Runner, code: number): string {
  const { writer, structure, registers } = runner;
  const write = (value: string, offset: string = ""): string => `${registers}[op.out${offset}] = ${value};`;
  const writeSlopes = (call: string, dimensions: number): string =>
    [
      `let slopes = ${call};`,
      write("slopes.value", " + FIXNOISE_SLOPE_VALUE"),
      write("slopes.curve", " + FIXNOISE_SLOPE_CURVE"),
      ...[..."xyz".slice(0, dimensions)].map((axis, i) =>
        write(`slopes.gradient.${axis}`, ` + FIXNOISE_SLOPE_GRADIENT + ${i}`),
      ),
    ].join("\n        ");

  switch (code) {
    case L.OP_FIELD:
      return sampling(runner, "field", structure.fields, fieldPoint, (call) => write(call));
    case L.OP_SLOPE:
      return sampling(runner, "slope", structure.slopes, slopePoint, writeSlopes);
    case L.OP_RANDOM: {
      const wholes = read(readCoordinate(runner)).map((coordinate) => `${coordinate}.whole`);
      return write(`i32(fixnoise_hash(op.data, ${wholes.join(", ")}) >> 16)`);
    }
    case L.OP_OUTPUT:
      return "if op.data == output { result = a; }";
    case L.OP_SKIP:
      return `if a > 0 { ${write("b")} resume = k + 1 + op.data; }`;
    case L.OP_NARROW:
      return write(`fixnoise_narrow(${readPosition(runner)}(op.a))`);
    case L.OP_CURVE:
      return write(`${applyKnots(writer)}(op.data, a)`);
    case L.OP_MIX:
      return write(`${applyLayer(runner)}(op.data, a, b, c)`);
  }
  if (code in VALUES) return write(VALUES[code]);
  const [a, b, c] = read(readPosition(runner));
  return `${writePosition(runner)}(op.out, ${POSITIONS[code](a, b, c)});`;
}
