// SPEC.md, "Programs": the operations that only formulas have. They are a second module, on the first one's memory,
// so that a program without formulas need not load them. Each costs so much that choosing it again for each vector
// adds little.
import { acos, asin, atan2, cos, sin } from "../angles";
import { smoothstep, squareRoot } from "../arithmetic";
import { hash } from "../hash";
import {
  OP_ACOS,
  OP_ASIN,
  OP_ATAN2,
  OP_COS,
  OP_EXP2,
  OP_HYPOT,
  OP_LOG2,
  OP_MOD,
  OP_MUL_DIV,
  OP_RANDOM,
  OP_SIN,
  OP_SMOOTHSTEP,
  OP_SQRT,
} from "../layout.generated";
import { VECTOR } from "../memory";
import { exp2, log2, pow } from "../powers";
import { hypot, mod, mulDiv } from "../wide";
import { sampleAt } from "./handle";

function laneFunction(code: i32, a: i32, b: i32, c: i32): i32 {
  if (code == OP_HYPOT) return hypot(a, b, c);
  return code == OP_MOD ? <i32>mod(a, b) : mulDiv(a, b, c);
}

@inline
function vectorFunction(code: i32, a: v128, b: v128, c: v128, data: i32): v128 {
  switch (code) {
    case OP_RANDOM:
      return i32x4.shr_u(hash(data, a, b, c), 16);
    case OP_SMOOTHSTEP:
      return smoothstep(a, b, c);
    case OP_SQRT:
      return squareRoot(a);
    case OP_SIN:
      return sin(a);
    case OP_COS:
      return cos(a);
    case OP_ATAN2:
      return atan2(a, b);
    case OP_ASIN:
      return asin(a);
    case OP_ACOS:
      return acos(a);
    case OP_EXP2:
      return exp2(a);
    case OP_LOG2:
      return log2(a);
  }
  return pow(a, b);
}

export function applyFunction(code: i32, out: usize, bytes: usize, a: usize, b: usize, c: usize, data: i32): void {
  const isByLane = code == OP_HYPOT || code == OP_MOD || code == OP_MUL_DIV;
  for (let i: usize = 0; i < bytes; i += isByLane ? 4 : VECTOR) {
    const atA = sampleAt(a, i);
    const atB = sampleAt(b, i);
    const atC = sampleAt(c, i);
    if (isByLane) store<i32>(out + i, laneFunction(code, load<i32>(atA), load<i32>(atB), load<i32>(atC)));
    else v128.store(out + i, vectorFunction(code, v128.load(atA), v128.load(atB), v128.load(atC), data));
  }
}
