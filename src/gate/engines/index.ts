import { chromium, firefox, webkit } from "./browsers.js";
import type { Engine } from "./engine.js";
import { bun, deno, node, quickjs } from "./runtimes.js";

export type { Engine };
export { chromium, deno };

/** Every JS engine that the gate can start. */
export const ENGINES = { node, bun, deno: deno(), chromium: chromium(), firefox, webkit, quickjs };
