import { installedCore } from "../../retro/host/cores.js";
import { hasTool } from "../support/tools.js";

/** Fast, but its multiplier answers at once. */
export const FAST_CORE = installedCore("bsnes_mercury_performance");
/** Its multiplier takes as long as the real one, so reading a product too early shows. */
export const ACCURATE_CORE = installedCore("bsnes_mercury_accuracy");

const hasCores = Boolean(FAST_CORE && ACCURATE_CORE);
if (!hasCores && process.env.CI) throw new Error("bsnes-mercury is not installed; `make test` installs it");

/** For `skipIf`. */
export const NO_CONSOLE = !(hasTool("cc65") && hasCores);
