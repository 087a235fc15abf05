// docs/c-export.md: its commands and programs, CMake, and the examples in other languages.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { createNoise, createWorld } from "../../src/index.js";
import { PRESETS } from "../../src/recipes/presets.js";
import { codeBlocks } from "../support/docs.js";
import { hasTool } from "../support/tools.js";
import { build, objectsOf, run, scratchFolders, WARNINGS } from "./support.js";

const PAGE = "docs/c-export.md";
const SEED = "Cafe\u0301 🌍";
/** Most of the twin's compile time goes on SIMD, which other tests cover. */
const PORTABLE = "-DFIXNOISE_PATH=FIXNOISE_PORTABLE";
const newFolder = scratchFolders();

const blocks = (info: string) => codeBlocks(PAGE).flatMap((block) => (block.info === info ? block.code : []));
const shell = (commands: string, cwd: string) =>
  run(["sh", "-ec", commands.replaceAll("npx fixnoise", `node '${resolve("dist/cli.js")}'`)], cwd).toString();

describe.skipIf(!hasTool("gcc"))("a world of formulas in a single file", () => {
  const folder = newFolder();
  const [exporting, ...checking] = blocks("sh")[0].split("\n");
  const world = createWorld({ ...PRESETS.overworld, seed: SEED });
  let twin: string;

  beforeAll(() => {
    shell(exporting, folder);
    [twin] = objectsOf(folder, ["gcc", "-std=c89", ...WARNINGS], ["terrain/fixnoise/fixnoise.c"]);
  });

  function printedBy(source: string, ...args: string[]) {
    writeFileSync(join(folder, "example.c"), source);
    const compiler = ["gcc", "-std=c99"];
    return run(
      [...build(folder, compiler, ["example.c", "terrain/world.c", twin]), ...args],
      folder,
    ).toString();
  }

  test("passes its check, which fills every field", () => {
    expect(readdirSync(join(folder, "terrain/fixnoise")).filter((file) => /\.[ch]$/.test(file))).toHaveLength(
      2,
    );
    const printed = shell(checking.join("\n").replace("terrain/fixnoise/*.c", twin), folder);
    for (const name of [...world.names, "all fields", "group ground"])
      expect(printed).toContain(`3D fill of ${name}:`);
    expect(printed).toMatch(/\nok\n$/);
  });

  test.skipIf(!hasTool("clang++"))("compiles as C++ with clang", () => {
    const sources = ["terrain/fixnoise/fixnoise.c", "terrain/world.c", "terrain/check/world_check.c"];
    expect(() =>
      run(["clang++", "-x", "c++", ...WARNINGS, "-fsyntax-only", ...sources], folder),
    ).not.toThrow();
  });

  test("the page's programs print JavaScript's fingerprint and checksum", () => {
    const crc = world.field("height").checksum({ width: 256, height: 256 });
    expect(blocks("c").map((source) => printedBy(source, SEED))).toEqual([
      `${world.fingerprint} ${crc}\n`,
      `${world.fingerprint}\n`,
    ]);
  });

  test("its macros give each field's entry and range, and its own plan has its fingerprint", () => {
    const lines = world.names.map((name) => {
      const [entry, min, max] = ["ENTRY", "RANGE_MIN", "RANGE_MAX"].map(
        (each) => `WORLD_${each}_${name.toUpperCase()}`,
      );
      return `printf("%ld %ld %ld\\n", (long)at(${entry}), ${min}, ${max});`;
    });
    const source = `#include <stdio.h>
      #include "terrain/world.h"
      static int32_t at(int32_t entry) {
        int32_t value = 0, position[] = {5, -70, 90};
        fixnoise_sample_entry(world_plan, entry, &value, 1, position, 3);
        return value;
      }
      int main(void) {
        char fingerprint[17];
        ${lines.join("\n")}
        world_fingerprint(world_plan, fingerprint);
        printf("%s %s %d", fingerprint, WORLD_FINGERPRINT, world_self_check());
        return 0;
      }\n`;
    const { fingerprint, names, field } = createWorld(PRESETS.overworld);
    const expected = names
      .map(field)
      .map(({ sample, range }) => `${sample(5, -70, 90)} ${range.join(" ")}\n`);
    expect(printedBy(source)).toBe(`${expected.join("")}${fingerprint} ${fingerprint} 1`);
  });

  test("a program from version 1 prints the same with a new export of its world", () => {
    const [stored, other] = [resolve("test/package/stored"), newFolder()];
    shell(`npx fixnoise export '${stored}/world.json' --single-file -o .; cp '${stored}/c/game.c' .`, other);
    const printed = run(build(other, ["gcc", "-std=c99"], ["game.c", "world.c", twin])).toString();
    expect(printed).toBe(readFileSync(join(stored, "c/game.txt"), "utf8"));
  });

  test("any seed stays text in its macro, and scatters as in JavaScript", () => {
    const settings = { seed: '*/"??/\\\n\u00001é%s', wrap: [500, 300] };
    writeFileSync(join(folder, "odd.json"), JSON.stringify(settings));
    shell("npx fixnoise export odd.json --name odd --single-file -o terrain", folder);
    const source = `#include <stdio.h>
      #include "terrain/odd.c"
      static fixnoise_scratch scratch;
      int main(void) {
        fixnoise_scatter_options options = {ODD_SEED, {"trees", 5, 0, 0}, 9, ODD_WRAP, NULL, 0};
        fixnoise_box box = {2, 0, 0, 0, 64, 64, 1, 1};
        fixnoise_scatter_point point;
        size_t count;
        fixnoise_scatter(odd_plan, 0, &point, 1, &count, &box, &options, &scratch);
        printf("%d %lu ", (int)count, (unsigned long)point.hash);
        options.seed.text = "caf\\351s";
        printf("%d", fixnoise_scatter(odd_plan, 0, &point, 1, &count, &box, &options, &scratch) == FIXNOISE_BAD_UTF8);
        return 0;
      }\n`;
    const points = createNoise(settings).scatter({ width: 64, height: 64 }, { spacing: 9, seed: "trees" });
    expect(printedBy(source)).toBe(`${points.length} ${points[0].hash >>> 0} 1`);
  });
});

test.skipIf(!hasTool("cmake") || !hasTool("c++"))(
  "a project of C++ alone links two worlds through CMake",
  () => {
    const folder = newFolder();
    shell(
      "for name in world hills; do npx fixnoise export --seed $name --name $name --single-file -o terrain; done",
      folder,
    );
    writeFileSync(join(folder, "terrain/mine.h"), "int mine;\n");
    writeFileSync(
      join(folder, "CMakeLists.txt"),
      blocks("cmake")[0].replace("PRIVATE world", "PRIVATE world hills"),
    );
    const game = `#include "hills.h"
    #include "world.h"
    int main() { return !(world_self_check() && hills_self_check()); }\n`;
    writeFileSync(join(folder, "game.cpp"), game);
    const commands = `cmake -S . -B build -DCMAKE_C_FLAGS=${PORTABLE}; cmake --build build; build/game; echo ran`;
    expect(shell(commands, folder)).toMatch(/ran\n$/);
  },
);

describe.skipIf(!hasTool("cc") || process.platform !== "linux")("examples/bindings", () => {
  const folder = newFolder();
  const rows = [...readFileSync(PAGE, "utf8").matchAll(/^\| (Python|Rust|C#) +\| `((\w+) .*)` +\|$/gm)];
  const settings = JSON.parse(readFileSync("examples/bindings/world.json", "utf8"));

  beforeAll(() => {
    expect(rows).toHaveLength(3);
    cpSync("examples/bindings", folder, { recursive: true });
    shell(blocks("sh")[1].replace("-O2", PORTABLE), folder);
  });

  for (const [, language, command, tool] of rows) {
    test.skipIf(!hasTool(tool))(`${language} chooses a seed, and gets JavaScript's world`, () => {
      const { fingerprint, field } = createWorld({ ...settings, seed: SEED });
      const crc = field("height").checksum({ x: -128, y: -128, width: 256, height: 256 });
      const seeded = `export LC_ALL=C.UTF-8; ${command.replace("banana", `'${SEED}'`)}`;
      expect(shell(seeded, folder)).toBe(`${fingerprint} ${crc}\n`);
    });
  }
});
