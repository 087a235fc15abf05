// fixnoise/q16: bare 16.16 kernels and their arithmetic. Arguments are int32, and are not checked.
export { div, fromInt, lerp, mul, ONE, sqrt, toInt } from "./arithmetic.js";
export { fromFloat, toFloat } from "./floats.js";
export { cellular2, cellular3, perlin2, perlin3, simplex2, simplex3, value2, value3 } from "./kernel/bare.js";
