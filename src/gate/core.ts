// The part of the gate that needs nothing from Node, for a page to run in its own engine.
export { SUITES } from "./capabilities.js";
export { CASES } from "./cases/index.js";
export { localTarget } from "./evaluate.js";
export { type Pins, runCases } from "./judge.js";
export { PINS } from "./pins.js";
export { formatCrc, type Report, type Row } from "./report.js";
export { type Target, Unavailable } from "./target.js";
