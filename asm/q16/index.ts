// The wasm SIMD twin of fixed/q16/. src/integer/backends/wasm.ts drives it.
export { kernelPoint2, kernelPoint3 } from "./field/point";
export { BLOCK, BLOCK_SAMPLES, MAX_PLACES, PLANS, PLANS_END, X, Y, Z } from "./memory";
export { fillBox, fillPoints } from "./run/box";
export { toFloats, toLevels } from "./run/output";
export { runPoint } from "./run/point";
export { soleKernel } from "./run/tile";
