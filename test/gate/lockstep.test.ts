// Runs the commands of docs/lockstep.md, and holds them to the output that it shows.
import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { codeBlocks } from "../support/docs.js";
import { hasTool } from "../support/tools.js";

const blocks = codeBlocks("docs/lockstep.md");
const [match, desync] = blocks.flatMap(({ info, code }, i) =>
  info === "sh" ? [{ code, shown: blocks[i + 1].code }] : [],
);

/** The peers print as they finish, in any order. */
const sortedLines = (text: string) => text.trim().split("\n").sort();

function run({ code, shown }: typeof match) {
  const { status, stdout, stderr } = spawnSync(code, { shell: true, encoding: "utf8", timeout: 150_000 });
  expect(sortedLines(stdout), stderr).toEqual(sortedLines(shown));
  return { status, stdout };
}

describe.skipIf(!hasTool("cc"))("the lockstep example", () => {
  test("refuses another world, and JS, wasm and C then agree for 10,000 ticks", () => {
    const { status, stdout } = run(match);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^js: refused because its world is \w{16}/);
    expect(stdout).toMatch(/Agreed for 10000 ticks: js (\w{8}), wasm \1, c \1\n$/);
    expect(stdout).toMatch(/^c: \d{3,} ore mined, \d{3,} steps in water, \d{3,} uphill$/m);
  });

  test("reports a one-bit error at its tick", () => {
    const { status, stdout } = run(desync);
    expect(status).toBe(1);
    expect(stdout).toMatch(/DESYNC at tick 4321: js (\w{8}), wasm \1, c (?!\1)/);
  });
});
