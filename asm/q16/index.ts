// The wasm SIMD twin of fixed/q16/ and fixed/plan/. src/integer/backends/wasm.ts drives it.
export { fillBlock, fillPoints } from "./block";
export { soleKernel } from "./fill";
export { BLOCK, BLOCK_SAMPLES, MAX_PLACES, PLANS, PLANS_END, X, Y, Z } from "./memory";
export { toFloats, toLevels } from "./output";
export { sampleKernel2, sampleKernel3, samplePlan } from "./sample";
