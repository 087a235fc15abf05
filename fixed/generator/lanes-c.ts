// Writes the header that gives each path of the C fill its own names, so that all can share one source file.
import { NOTICE } from "./q16-c.js";

/** These define a path's operations, and lanes_loops.h lists the rest. */
const PATH_FILES = ["portable.c", "neon.c", "x86.h", "sse2.c", "avx2.c", "avx512.c", "loops.h"];

/** A function, a constant or a type that is defined from the left margin. */
const DEFINITION = /^(?:(?:LANES_\w+|static|typedef) [^(={[;]*?|\} )(\w+)(?:[([;]| =)/gm;

/** Every path that this generator writes, with its text. */
export function files(readText: (path: string) => string): Record<string, string> {
  const read = (file: string): string => readText(`fixed/c/${file}`);
  const loops = [...read("lanes_loops.h").matchAll(/^#include "(.+)"/gm)].map((match) => match[1]);
  const sources = [...PATH_FILES.map((file) => `lanes_${file}`), ...loops].map(read).join("\n");
  const names = new Set([...sources.matchAll(DEFINITION)].map((match) => match[1]));
  const macros = [...names].sort().map((name) => `#define ${name} ON_PATH(${name})\n`);
  return { "fixed/c/lanes_names.generated.h": NOTICE + macros.join("") };
}
