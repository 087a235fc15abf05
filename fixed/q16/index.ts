// fixnoise/q16: bare 16.16 kernels, and arithmetic for simulations. Arguments are int32, and
// the only check is that a seed is not text.
export { acos, asin, atan2, cos, sin } from "./angles.js";
export {
  abs,
  add,
  clamp,
  div,
  floor,
  fromInt,
  hypot,
  lerp,
  max,
  min,
  mod,
  mul,
  mulDiv,
  ONE,
  smoothstep,
  sqrt,
  sub,
  toInt,
} from "./arithmetic.js";
export { fromFloat, toFloat } from "./floats.js";
export { cellular2, cellular3, perlin2, perlin3, simplex2, simplex3, value2, value3 } from "./kernel/bare.js";
export { exp2, log2, pow } from "./powers.js";
export { cross2, cross3, dot2, dot3, rotate2, setLength2, setLength3, type Vector } from "./vectors.js";
