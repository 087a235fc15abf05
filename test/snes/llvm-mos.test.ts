// llvm-mos cannot be installed here. These are the parts of its build that can be checked without it.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { demoProgram } from "../../retro/demo/program.js";
import { retroFiles } from "../../retro/sources.js";
import { inBuildFolder } from "../../retro/toolchains.js";
import { hasTool } from "../support/tools.js";

test.skipIf(!hasTool("clang"))("the demo's C is clean under a clang whose int has 16 bits", () =>
  inBuildFolder([], async ({ folder, includes, run }) => {
    const { sources, library, generated } = demoProgram();
    writeFileSync(join(folder, "layout.h"), generated["layout.h"]);
    const files = [...sources, ...library].filter((file) => file.endsWith(".c"));
    const flags = ["--target=msp430", "-ffreestanding", "-Wall", "-Wextra", "-Werror", "-fsyntax-only"];
    await expect(run("clang", ...flags, ...includes, ...files)).resolves.toBe("");
  }),
);

test.skipIf(!hasTool("ca65"))("scale.s, assembled for llvm-mos, needs nothing of cc65's runtime", () =>
  inBuildFolder([], async ({ includes, run }) => {
    await run("ca65", "-D", "LLVM_MOS", ...includes, ...retroFiles("kernels/scale.s"), "-o", "scale.o");
    const names = async (kind) =>
      [...(await run("od65", kind, "scale.o")).matchAll(/Name: *"(.*)"/g)].map((m) => m[1]);
    expect(await names("--dump-imports")).toEqual(["__rc2"]);
    expect(await names("--dump-exports")).toContain("fixnoise_q8_scale");
  }),
);
