// The WGSL that is the same for every plan. Every name in it starts with "fixnoise", in some letter case.
import { ARITHMETIC } from "./arithmetic.js";
import { AXIS } from "./axis.js";
import { BARE } from "./bare.js";
import { CELLULAR } from "./cellular.js";
import { CONSTANTS } from "./constants.generated.js";
import { FADE } from "./fade.js";
import { FRACTAL } from "./fractal.js";
import { GRADIENT } from "./gradient.js";
import { HASH } from "./hash.js";
import { OUTPUT } from "./output.js";
import { PERLIN } from "./perlin.js";
import { SIMPLEX } from "./simplex.js";
import { inlineTables } from "./tables.js";

/** What a plan's sampler calls, given the tables in either form. */
export function planLibrary(tables: string): string {
  return [
    CONSTANTS,
    tables,
    ARITHMETIC,
    AXIS,
    GRADIENT,
    FADE,
    PERLIN,
    SIMPLEX,
    CELLULAR,
    FRACTAL,
    OUTPUT,
  ].join("");
}

/** The same with no bindings, and with the hash and the bare kernels. */
export function standaloneLibrary(): string {
  return planLibrary(inlineTables()) + HASH + BARE;
}
