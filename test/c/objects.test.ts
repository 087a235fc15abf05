// What the twin asks of a machine, read from its compiled code rather than from its source.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { hasTool } from "../support/tools.js";
import { Q16_SOURCES, run, scratchFolders, WARNINGS } from "./support.js";

const newFolder = scratchFolders();

describe.skipIf(!hasTool("clang"))("compiled for a 32-bit CPU with no C library", () => {
  /** LLVM's text for each file, unoptimised so that every type in it is one that the source asked for. */
  const modules = new Map<string, string>();
  const symbols = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1]);
  const definedIn = (text: string) =>
    symbols(text, /^(?:define (?!internal).*?|(?=\S+ = dso_local))@(\w+)/gm);
  const usedIn = (text: string) => symbols(text, /^(?:declare .*?|(?=\S+ = external))@([\w.]+)/gm);

  beforeAll(() => {
    const folder = newFolder();
    const flags = ["--target=riscv32", "-ffreestanding", "-nostdlibinc", "-fno-pic", "-S", "-emit-llvm"];
    run(["clang", ...flags, ...WARNINGS, ...Q16_SOURCES], folder);
    for (const file of readdirSync(folder))
      modules.set(basename(file, ".ll"), readFileSync(join(folder, file), "utf8"));
    expect(modules.size).toBe(Q16_SOURCES.length);
  });

  /** The files that a linker takes from an archive for a call of `symbol`. */
  function linkedFor(symbol: string, linked = new Set<string>()): string[] {
    const [name, text] = [...modules].find(([, text]) => definedIn(text).includes(symbol)) ?? [];
    if (!name) throw new Error(`${symbol} is not in the twin`);
    if (!linked.has(name)) for (const used of usedIn(text)) linkedFor(used, linked.add(name));
    return [...linked.add(name)];
  }

  test("it uses no 64-bit integer and no float", () => {
    for (const [name, text] of modules) {
      // For each ?: of constants, clang widens the condition for a profile counter that it never uses.
      const instructions = text
        .replaceAll(/zext i1 %\d+ to i64/g, "")
        .split("\n")
        .filter((line) => /^( {2}\S|define|[@%])/.test(line));
      // The paths for other CPUs compile to nothing here.
      if (!/^lanes_(avx|sse|neon)/.test(name)) expect(instructions.length, name).toBeGreaterThan(0);
      expect(
        instructions.filter((line) => /[ ([](i64|i128|float|double|fp128)\b/.test(line)),
        name,
      ).toEqual([]);
    }
  });

  test("it has no variable outside a function's call", () => {
    for (const [name, text] of modules) expect(text, name).not.toMatch(/^@\S+ = [\w ]*\bglobal\b/m);
  });

  test("it calls nothing but itself, and every name that it exports starts with fixnoise_", () => {
    const defined = [...modules.values()].flatMap(definedIn);
    const used = [...modules.values()].flatMap(usedIn);
    expect(used).toContain("fixnoise_key");
    expect(used.filter((symbol) => !defined.includes(symbol))).toEqual([]);
    expect(defined.filter((symbol) => !symbol.startsWith("fixnoise_"))).toEqual([]);
  });

  test.each([
    ["fixnoise_q16_perlin2", /simplex|cellular|field|run|line|grid/],
    ["fixnoise_q16_simplex2", /perlin|cellular|field|run|line|grid/],
    ["fixnoise_q16_cellular2", /perlin|simplex|field|run|line|grid/],
    ["fixnoise_sample2", /line|grid|tile|box|check/],
  ])("%s links nothing that matches %s", (symbol, unwanted) => {
    const linked = linkedFor(symbol);
    expect(linked).toContainEqual(expect.stringMatching(/^kernel_[a-z]+_point$/));
    expect(linked.filter((name) => unwanted.test(name))).toEqual([]);
  });
});
