import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { formatReport, type GateOptions, runGate } from "../../src/gate/index.js";
import { codeBlocks } from "../support/docs.js";
import { hasTool } from "../support/tools.js";
import { folderWith } from "./support.js";

function check(source: string, options: GateOptions = {}) {
  const script = join(folderWith({ "sim.ts": source }), "sim.ts");
  return runGate({ script, targets: ["node", "quickjs"], require: ["all"], ...options });
}

/** QuickJS has no wasm, which gives a script a way to differ on purpose. */
const ON_QUICKJS = `typeof WebAssembly === "undefined"`;

test("an integer simulation agrees, whatever it prints", async () => {
  const report = await check(`
    const start: number = await Promise.resolve(1);
    export default function* () {
      for (let tick = 0, state = start; tick < 500; tick++) {
        console.log("tick", tick);
        state = Math.imul(state, 69069) + 1;
        yield tick % 2 ? state : Float64Array.of(state / 3, Math.sqrt(tick));
      }
    }`);
  expect(report).toMatchObject({ ok: true, summary: "2 engines agree on 500 ticks.", warnings: [] });
});

describe("engines that differ", () => {
  const orbit = codeBlocks("docs/gate.md").find(({ info }) => info === "ts script").code;

  test.skipIf(!hasTool("chromium"))("in Math.sin and Math.pow are caught in the docs' example", async () => {
    const { verdict, divergence } = await check(orbit, { targets: ["node", "chromium", "quickjs"] });
    const values = Object.values(divergence.values).map(Number);
    expect([verdict, values.length]).toEqual(["disagree", 3]);
    expect(Math.max(...values)).toBeGreaterThan(Math.min(...values));
    expect(Math.max(...values)).toBeCloseTo(Math.min(...values), 9);
  });

  test("have the tick and the element named, with each one's value", async () => {
    const report = await check(`export default function* () {
      for (let tick = 0; tick < 99; tick++) yield Int32Array.of(5, 6, tick >= 42 && ${ON_QUICKJS} ? 8 : 7);
    }`);
    expect(report.divergence).toEqual({ tick: 42, element: 2, values: { node: "7", quickjs: "8" } });
    expect(formatReport(report)).toMatch(/first differ at tick 42, element 2\.\n +node +7\n +quickjs +8\n/);
  });

  test("in the sign of zero, or in when they end, are caught", async () => {
    const zero = await check(`export default function* () { yield ${ON_QUICKJS} ? -0 : 0; }`);
    expect(zero.divergence.values).toEqual({ node: "0", quickjs: "-0" });
    const early = await check(`export default function* () { yield NaN; if (${ON_QUICKJS}) yield 1; }`);
    expect(early.divergence).toEqual({ tick: 1, values: { node: "nothing: it had ended", quickjs: "1" } });
  });
});

test.each([
  [`export default function* () { yield 1; throw new Error("no fuel"); }`, "threw at tick 1: Error: no fuel"],
  [`throw new Error("no map");`, "threw while loading: Error: no map"],
  ["export default function* () {}", "the script yielded nothing"],
  ["export default function* () { yield [1]; }", "yielded Array at tick 0; yield a number or a typed array"],
  ["export default 3;", "default export must be a generator"],
  ["export default function* () { for (;;) yield 1; }", "must return within 1000000 ticks"],
  ["export default function* () { yield 1; process.exit(0); }", "exited before the program had returned"],
])("%s fails clearly", async (source, message) => {
  const report = await check(source, { targets: ["node"] });
  expect(report).toMatchObject({ ok: false, verdict: "incomplete" });
  expect(formatReport(report)).toContain(message);
});

test("a script that hangs is stopped", async () => {
  const report = await check("export default function* () { yield 1; for (;;); }", { timeoutMs: 500 });
  expect(report.rows.map((row) => row.reason)).toEqual(
    Array(2).fill(expect.stringContaining("timed out after 0.5 s")),
  );
});

test("a script that is missing or does not bundle is bad usage", async () => {
  await expect(runGate({ script: "no-such.ts" })).rejects.toThrow(
    new TypeError("no-such.ts: no such script"),
  );
  await expect(check('\nimport "node:fs";')).rejects.toThrow(/sim\.ts:2: Could not resolve "node:fs"/);
});

test("onStart hears of each engine once, even when finding the element takes a second run", async () => {
  const started = [];
  const source = `export default function* () { yield Int32Array.of(1, Number(${ON_QUICKJS})); }`;
  const report = await check(source, { onStart: (engine) => started.push(engine) });
  expect(report.divergence).toMatchObject({ tick: 0, element: 1 });
  expect(started).toEqual(["node", "quickjs"]);
});

test("one engine alone is said loudly", async () => {
  const report = await check("export default function* () { yield 1; }", { targets: ["node"] });
  expect(formatReport(report)).toContain("WARNING: ONLY ONE ENGINE RAN (node), SO NOTHING WAS COMPARED");
});
