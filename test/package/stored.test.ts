// Files that a user could have stored with version 1. They are never rewritten.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { crc32 } from "../../fixed/crc32.js";
import { runPoint } from "../../fixed/q16/run/point.js";
import { runGate } from "../../src/gate/index.js";
import { createStack } from "../../src/index.js";

const stored = (name) => JSON.parse(readFileSync(`test/package/stored/${name}`, "utf8"));

test("a stored world passes the gate against its lock file", async () => {
  const report = await runGate({ world: "test/package/stored/world.json", targets: ["js", "wasm"] });
  expect(report.rows.map((row) => row.status)).toEqual(["pass", "pass"]);
  expect(report.ok).toBe(true);
});

test("a stored plan, fingerprint, threshold and scatter still stand for that world", () => {
  const { plan, fingerprint, range, checksum, seaLevel, trees } = stored("results.json");
  const world = createStack(stored("world.json"));
  const region = { width: 32, height: 32, step: 9 };
  const words = Int32Array.from(plan);
  const samples = new Int32Array(1024).map((_, i) => runPoint(words, false, 9 * (i & 31), 9 * (i >> 5), 0));
  expect([crc32(samples), world.checksum(region)]).toEqual([checksum, checksum]);
  expect([world.fingerprint, world.range, world.quantile(0.3)]).toEqual([fingerprint, range, seaLevel]);
  expect(world.scatter(region, { spacing: 100, seed: "trees" })).toEqual(trees);
});
