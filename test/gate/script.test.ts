import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { formatReport, type GateOptions, runGate } from "../../src/gate/index.js";
import { codeBlocks } from "../support/docs.js";
import { hasTool } from "../support/tools.js";
import { folderWith, ON_QUICKJS } from "./support.js";

function check(source: string, options: GateOptions = {}, files = {}) {
  const script = join(folderWith({ "sim.ts": source, ...files }), "sim.ts");
  return runGate({ script, targets: ["node", "quickjs"], require: ["all"], ...options });
}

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
  ["export default function* () { yield { x: 1, name: 'a' }; }", 'yielded String as "name" at tick 0'],
  ["export default function* () { yield new (class { #x = 1; })(); }", "yielded an object with no fields"],
  ["export default function* () { yield { x: new Int32Array(0) }; }", "nothing but empty arrays"],
  [
    "export default function* () { yield 1; return { at: /x/ }; }",
    "returned RegExp, which cannot be compared",
  ],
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

test("one engine alone is said loudly, and fails if anything is required", async () => {
  const source = "export default function* () { yield Math.random(); }";
  const lenient = await check(source, { targets: ["node"], require: [] });
  expect(lenient.ok).toBe(true);
  expect(formatReport(lenient)).toContain("WARNING: ONLY ONE ENGINE RAN (node), SO NOTHING WAS COMPARED");
  for (const options of [{ targets: ["js", "wasm"] }, { targets: ["node"], update: true }])
    expect(await check(source, options)).toMatchObject({ ok: false, verdict: "incomplete" });
});

test("a row's CRC is the one that version 1.0 reported", async () => {
  const source = `export default function* () {
    yield* [0.5, Uint8Array.of(1, 2, 3), Float32Array.of(0.1), BigInt64Array.of(-1n), Int16Array.of(1, 2, 3).subarray(1)];
  }`;
  const { rows } = await check(source);
  expect(rows.map((row) => row.trace)).toEqual(Array(2).fill({ ticks: 5, crc: 0xbc576d72 }));
});

test("named state gives the field and the unit, and what else differs at that tick", async () => {
  const report = await check(`export default function* () {
    const [x, y, heading] = [0, 0, 0].map(() => new Int32Array(64));
    for (let tick = 0; tick < 9; tick++) {
      const isOff = tick === 7 && ${ON_QUICKJS};
      if (isOff) heading[15] = heading[40] = y[3] = 1;
      // The order of the fields is not state.
      yield ${ON_QUICKJS} ? { ore: +isOff, y, heading, x } : { x, heading, y, ore: 0 };
    }
  }`);
  expect(report.divergence).toMatchObject({ tick: 7, field: "heading", element: 15 });
  expect(formatReport(report)).toContain(`FAIL: The engines first differ at tick 7, heading[15].
  node     0
  quickjs  1
At that tick 4 elements differ: 2 of 64 in heading, 1 of 64 in y, ore.
`);
});

test.each([
  ["yield { a: 1, b: 2 }", "yield { a: 1, c: 2 }", "2", "nothing: it has no such field"],
  ["yield { a: Int8Array.of(1) }", "yield { a: 1 }", "a list of 1", "1"],
  ["yield Int8Array.of(1, 0)", "yield Int8Array.of(1)", "0", "nothing: its length is 1"],
  [
    "yield { a: BigInt64Array.of(1n << 60n) }",
    "yield { a: BigInt64Array.of((1n << 60n) + 1n) }",
    "1152921504606847000",
    "1152921504606846977n",
  ],
  [
    "yield { a: Float32Array.of(NaN) }",
    "yield { a: new Float32Array(Int32Array.of(-1).buffer) }",
    "NaN (0x7fc00000)",
    "NaN (0xffffffff)",
  ],
  ["yield 1; return 0.25", "yield 1; return 0.5", "0.25", "0.5"],
  [
    "yield 1; return new Map([['won', NaN]])",
    "yield 1; return new Map([['won', null]])",
    'returned [["won","NaN"]]',
    'returned [["won",null]]',
  ],
])("`%s` differs from `%s`", async (onNode, onQuickJs, node, quickjs) => {
  const report = await check(
    `export default function* () { if (${ON_QUICKJS}) { ${onQuickJs} } else { ${onNode} } }`,
  );
  expect([report.verdict, report.divergence.values]).toEqual(["disagree", { node, quickjs }]);
});

test("each engine gets its own build of a package, and Node's may need Node", async () => {
  const files = {
    "node_modules/speed/package.json": '{ "exports": { "node": "./node.cjs", "default": "./web.mjs" } }',
    "node_modules/speed/node.cjs": 'exports.speed = require("node:os").EOL.length > 0 ? 3 : 0;',
    "node_modules/speed/web.mjs": "export const speed = 4;",
  };
  const report = await check(
    'import { speed } from "speed"; export default function* () { yield speed; }',
    {},
    files,
  );
  expect(report.divergence.values).toEqual({ node: "3", quickjs: "4" });
});

test("what engines need not agree on is warned of at its place, though they do agree", async () => {
  const source = `import { createNoise } from ${JSON.stringify(resolve("dist/index.js"))};
    import { stamp } from "./clock.ts";
    export default function* () {
      const { sin } = Math, noise = createNoise({ seed: "e\\u0301" });
      for (let tick = 0; tick < 3; tick++) yield { a: sin(0) + stamp() + noise.sample(tick, 0) };
      yield Math.sqrt(2 ** 3 + new Date(5).getTime() ** 2);
      yield { hp: Float64Array.of(stamp() ** 1.5, NaN) };
    }`;
  const clock = "export function stamp() {\n  return 0 * Date.now() + 0 * +new Date();\n}";
  const { ok, warnings } = await check(source, {}, { "clock.ts": clock });
  expect([ok, ...warnings.map((warning) => warning.replace(/^\S*\//, ""))]).toEqual([
    true,
    "sim.ts:5: the script calls Math.sin, which each engine rounds in its own way.",
    "clock.ts:2: the script calls Date.now, which differs from run to run.",
    "clock.ts:2: the script calls Date, which differs from run to run.",
    "sim.ts:7: the script has the operator **, which each engine rounds in its own way.",
    "hp[1] is NaN at tick 4. A NaN's bits differ between machines.",
  ]);
});

test("an exception shows the script's own file and line, and cannot command the terminal", async () => {
  const units = `type Unit = {};\n\nexport function move() {\n  throw new Error("\\x1b[2Jstuck\\nPASS: all is well");\n}`;
  const source = 'import { move } from "./units.ts"; export default function* () { yield 1; move(); }';
  const report = await check(source, {}, { "units.ts": units });
  for (const { reason } of report.rows)
    expect(reason).toMatch(/^the script threw at tick 1: .*units\.ts:4\)$/s);
  expect(formatReport(report)).toContain("Error: \ufffd[2Jstuck\n    PASS");
});
