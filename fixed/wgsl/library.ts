// The WGSL that is the same for every plan. Every name in it starts with "fixnoise", in some letter case.
import { ANGLES } from "./angles.js";
import { ARITHMETIC } from "./arithmetic.js";
import { CONSTANTS } from "./constants.generated.js";
import { DIVISION } from "./division.js";
import { FRACTAL } from "./field/fractal.js";
import { SLOPE } from "./field/slope.js";
import { HASH } from "./hash.js";
import { AXIS } from "./kernel/axis.js";
import { BARE } from "./kernel/bare.js";
import { CELLULAR_POINT } from "./kernel/cellular-point.js";
import { CELLULAR_SLOPE } from "./kernel/cellular-slope.js";
import { FADE } from "./kernel/fade.js";
import { GRADIENT } from "./kernel/gradient.js";
import { PERLIN_POINT } from "./kernel/perlin-point.js";
import { PERLIN_SLOPE } from "./kernel/perlin-slope.js";
import { SIMPLEX_POINT } from "./kernel/simplex-point.js";
import { SIMPLEX_SLOPE } from "./kernel/simplex-slope.js";
import { POWERS } from "./powers.js";
import { RANDOM } from "./random.js";
import { OPERATION } from "./run/operations.js";
import { OUTPUT } from "./run/output.js";
import { POSITION } from "./run/position.js";
import { inlineTables } from "./tables.js";
import { VECTORS } from "./vectors.js";
import { WIDE } from "./wide.js";

/** What a plan's sampler calls, given the tables in either form. */
export function planLibrary(tables: string): string {
  return [
    CONSTANTS,
    tables,
    WIDE,
    ARITHMETIC,
    HASH,
    DIVISION,
    ANGLES,
    POWERS,
    AXIS,
    GRADIENT,
    FADE,
    PERLIN_POINT,
    PERLIN_SLOPE,
    SIMPLEX_POINT,
    SIMPLEX_SLOPE,
    CELLULAR_POINT,
    CELLULAR_SLOPE,
    FRACTAL,
    SLOPE,
    POSITION,
    OPERATION,
    OUTPUT,
  ].join("");
}

/** The same with no bindings, and with vectors, random streams and the bare kernels. */
export function standaloneLibrary(): string {
  return planLibrary(inlineTables()) + VECTORS + RANDOM + BARE;
}
