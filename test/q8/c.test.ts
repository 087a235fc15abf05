// Far more inputs than the gate pins, with every warning an error and undefined behaviour a crash.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as q8 from "../../fixed/q8/index.js";
import { inScratchFolder } from "../../src/gate/engines/process.js";
import { hasTool } from "../support/tools.js";

const COUNT = 30_000;
const SOURCES = readdirSync("fixed/c")
  .filter((file) => /^q8.*\.c$/.test(file))
  .map((file) => join("fixed/c", file));
const STRICT = ["-std=c89", "-pedantic", "-Wall", "-Wextra", "-Wconversion", "-Werror", "-Ifixed/c"];
const TRAP_UNDEFINED = ["-fsanitize=undefined", "-fsanitize-undefined-trap-on-error"];

/** What sweep.c writes. */
function sweep() {
  const results = [];
  for (let i = 0, perm = q8.permutation(0); i < COUNT; i++) {
    const [x, y, z] = [0xd1b54a33, 0xabc98389, 0x8cb92ba7].map((stride) => Math.imul(i, stride) >> 16);
    const [a, b, octaves] = [x >> (i % 13), y >> (i % 16), (i % 7) + 1];
    if (i % 256 === 0) perm = q8.permutation(i);
    results.push(q8.perlin2(perm, x, y), q8.perlin3(perm, x, y, z), q8.simplex2(perm, x, y));
    results.push(q8.classic(perm, x, y), q8.fbmPerlin2(perm, x, y, octaves));
    results.push(q8.fbmPerlin3(perm, x, y, z, octaves), q8.fbmSimplex2(perm, x, y, octaves));
    results.push(
      q8.fillGrid(perm, new Int16Array(6), { x, y, step: z & 0xffff, width: 3, height: 2 })[i % 6],
    );
    results.push(q8.mul(a, b), q8.div(a, b), q8.lerp(a, b, z), q8.sqrt(a), q8.fromInt(a), q8.toInt(a));
  }
  return results;
}

for (const compiler of ["gcc", "clang"]) {
  test.skipIf(!hasTool(compiler))(`the C twin equals the TypeScript port under ${compiler}`, () =>
    inScratchFolder(async (folder) => {
      const program = join(folder, "sweep");
      const flags = [...STRICT, ...TRAP_UNDEFINED, `-DSWEEP_COUNT=${COUNT}`];
      execFileSync(compiler, [...flags, "test/q8/sweep.c", ...SOURCES, "-o", program]);
      const got = new Int16Array(new Uint8Array(execFileSync(program)).buffer);
      expect(sweep().findIndex((value, i) => value !== got[i])).toBe(-1);
    }),
  );
}
