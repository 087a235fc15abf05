// The WGSL that is the same for every plan. Every name in it starts with "fixnoise", in some letter case.
import { ARITHMETIC } from "./arithmetic.js";
import { CONSTANTS } from "./constants.generated.js";
import { FRACTAL } from "./field/fractal.js";
import { HASH } from "./hash.js";
import { AXIS } from "./kernel/axis.js";
import { BARE } from "./kernel/bare.js";
import { CELLULAR_POINT } from "./kernel/cellular-point.js";
import { FADE } from "./kernel/fade.js";
import { GRADIENT } from "./kernel/gradient.js";
import { PERLIN_POINT } from "./kernel/perlin-point.js";
import { SIMPLEX_POINT } from "./kernel/simplex-point.js";
import { OUTPUT } from "./run/output.js";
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
    PERLIN_POINT,
    SIMPLEX_POINT,
    CELLULAR_POINT,
    FRACTAL,
    OUTPUT,
  ].join("");
}

/** The same with no bindings, and with the hash and the bare kernels. */
export function standaloneLibrary(): string {
  return planLibrary(inlineTables()) + HASH + BARE;
}
