import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { installedCore } from "../../retro/host/cores.js";
import { readPicture } from "../../retro/host/picture.js";
import { buildRom } from "../../retro/toolchains.js";
import { hasTool } from "../support/tools.js";

/** Fast, but its multiplier answers at once. */
export const FAST_CORE = installedCore("bsnes_mercury_performance");
/** Its multiplier takes as long as the real one, so reading a product too early shows. */
export const ACCURATE_CORE = installedCore("bsnes_mercury_accuracy");

const hasCores = Boolean(FAST_CORE && ACCURATE_CORE);
if (!hasCores && process.env.CI) throw new Error("bsnes-mercury is not installed; `make test` installs it");

/** For `skipIf`. */
export const NO_CONSOLE = !(hasTool("cc65") && hasCores);

/** `buildRom`, with one piece of one source file replaced. */
export function buildWithFault(file, original, faulty) {
  return (program, toolchain) => {
    const path = [...program.sources, ...program.library].find((source) => source.endsWith(`/${file}`));
    if (!path) return buildRom(program, toolchain);
    const text = readFileSync(path, "utf8");
    if (!text.includes(original)) throw new Error(`${file} no longer has "${original}"`);
    const swap = (sources) => sources.map((source) => (source === path ? file : source));
    const generated = { ...program.generated, [file]: text.replace(original, faulty) };
    const include = [...(program.include ?? []), dirname(path)];
    return buildRom(
      { sources: swap(program.sources), library: swap(program.library), generated, include },
      toolchain,
    );
  };
}

/** The console's 15-bit colour of each pixel, from the host's answer to "screen". */
export function screenColours(answer) {
  const rgb = readPicture(answer);
  return Array.from(
    { length: rgb.length / 3 },
    (_, i) => (rgb[3 * i] >> 3) | ((rgb[3 * i + 1] >> 3) << 5) | ((rgb[3 * i + 2] >> 3) << 10),
  );
}
