import { fillSources, retroFiles, twinSources } from "../sources.js";
import type { Program } from "../toolchains.js";
import { generatedFiles } from "./assets.js";

const OWN_FILES = ["main.c", "field.c", "video.s", "nmi.s", "shade.s"].map((file) => `demo/${file}`);

/** What the demo ROM is built from. */
export function demoProgram(): Program {
  return {
    sources: [...retroFiles(...OWN_FILES, "kernels/scale.s"), ...fillSources("cpu"), "assets.s"],
    library: twinSources("q8"),
    generated: generatedFiles(),
  };
}
