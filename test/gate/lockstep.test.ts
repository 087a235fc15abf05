// Runs the commands of docs/lockstep.md, and holds them to the output that it shows.
import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { codeBlocks } from "../support/docs.js";
import { hasTool } from "../support/tools.js";

const blocks = codeBlocks("docs/lockstep.md");
const [match, desync, replay] = blocks.flatMap(({ info, code }, i) =>
  info === "sh" ? [{ code, shown: blocks[i + 1].code }] : [],
);

/** The peers print as they finish, in any order. The gate's last column describes the machine. */
const sortedLines = (text: string) =>
  text
    .trim()
    .replace(/(?<= pass) .*/g, "")
    .split("\n")
    .sort();

function run({ code, shown }: typeof match) {
  // What npx would find, without its half a second of looking.
  const command = code.replaceAll("npx tsx", "node --import tsx").replace("npx fixnoise", "node dist/cli.js");
  const { status, stdout, stderr } = spawnSync(command, { shell: true, encoding: "utf8", timeout: 150_000 });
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
    expect(stdout).toMatch(/DESYNC at tick 321: js (\w{8}), wasm \1, c (?!\1)/);
  });

  test("passes the gate, in TypeScript and in C, against its lock file", () => {
    const { status, stdout } = run(replay);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^PASS: .*replay\.lock\.json/m);
  });
});
