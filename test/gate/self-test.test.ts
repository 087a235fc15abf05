import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { bundle } from "../../src/gate/engines/bundle.js";
import { ENGINES } from "../../src/gate/engines/index.js";
import { selfTest } from "../../src/index.js";

test("passes on both back ends", () => {
  expect(selfTest()).toEqual({ ok: true, backends: ["js", "wasm"], failures: [] });
});

test("passes on JS alone in an engine that has no wasm", async () => {
  const program = await bundle({
    stdin: { contents: 'export { selfTest as default } from "./src/index.js"', resolveDir: "." },
  });
  const { result } = await ENGINES.quickjs.run(program, null, { timeoutMs: 60_000 });
  expect(result).toEqual({ ok: true, backends: ["js"], failures: [] });
});

test("adds under 1.5 KB to the gzipped bundle", async () => {
  const index = readFileSync("src/index.ts", "utf8");
  const size = async (contents: string) => {
    const stdin = { contents, resolveDir: "src", loader: "ts" } as const;
    const { outputFiles } = await build({ stdin, bundle: true, minify: true, format: "esm", write: false });
    return gzipSync(outputFiles[0].contents).length;
  };
  const added = (await size(index)) - (await size(index.replace(/^.*self-test.*$/m, "")));
  expect(added).toBeGreaterThan(0);
  expect(added).toBeLessThan(1500);
});
