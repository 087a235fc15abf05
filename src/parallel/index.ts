export type { OutputArray } from "../backends/output.js";
export type { AnyNoise } from "../worlds/any-noise.js";
export type { Accelerator, FillJob } from "./accelerator.js";
export { type AsyncFillOptions, type AsyncFillResult, fillAsync } from "./chain.js";
export { createPool, type Pool, type PoolOptions } from "./pool.js";
