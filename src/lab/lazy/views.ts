// One part, since both need WebGPU, and a chunk that only they shared could not be asked for again.
export { startSmoke as smoke } from "../smoke/index.js";
export { startVerify as verify } from "../verify/index.js";
