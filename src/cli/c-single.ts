// The C twin as one source file and one header.
import { NOTICE } from "./c-text.js";

const HEADER = "fixnoise.h";
const INCLUDE = /^#include "(.*)"$/;

/** Pastes files in place of their includes. */
class Paster {
  /** The guarded headers that are surely in force: at the top, and then within each open `#if`. */
  readonly #scopes = [new Set<string>()];

  constructor(readonly files: ReadonlyMap<string, string>) {}

  paste(name: string): string {
    if (this.#scopes.some((scope) => scope.has(name))) return "";
    const text = this.files.get(name);
    if (text === undefined) throw new Error(`the C twin lacks ${name}`);
    // Headers without a guard are compiled once for each SIMD path, and so are pasted each time.
    const guard = text.match(/^(#ifndef (\w+_H))\n#define \2$/m)?.[1];
    if (guard) this.#scopes[this.#scopes.length - 1].add(name);
    const depth = this.#scopes.length;
    const lines = text.split("\n").map((line) => {
      if (/^#(endif|el)/.test(line) && this.#scopes.length > depth) this.#scopes.pop();
      if (/^#(if|el)/.test(line) && line !== guard) this.#scopes.push(new Set());
      const included = INCLUDE.exec(line)?.[1];
      return included ? this.paste(included) : line;
    });
    return `/* ---- ${name} ---- */\n${lines.join("\n")}`;
  }
}

/** `files` are the twin's, by name. */
export function singleFiles(files: ReadonlyMap<string, string>): Map<string, string> {
  // A checkout on Windows may have other line ends.
  const paster = new Paster(new Map([...files].map(([name, text]) => [name, text.replaceAll("\r\n", "\n")])));
  const header = paster.paste(HEADER);
  const sources = [...files.keys()].filter((name) => name.endsWith(".c")).map((name) => paster.paste(name));
  const tidied = (text: string): string => `/* ${NOTICE} */\n${text.replace(/\n{3,}/g, "\n\n")}`;
  return new Map([
    [HEADER, tidied(header)],
    ["fixnoise.c", tidied(`#include "${HEADER}"\n\n${sources.join("\n")}`)],
  ]);
}
