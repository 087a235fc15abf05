import type { Target } from "../target.js";
import { C_TARGETS } from "./c.js";
import { ENGINE_TARGETS } from "./engines.js";
import { WEBGPU_TARGETS } from "./webgpu.js";

/** Every target that the installed package can run, in the order of the table. */
export const TARGETS: Target[] = [...ENGINE_TARGETS, ...C_TARGETS, ...WEBGPU_TARGETS];
