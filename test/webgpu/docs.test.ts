// The examples of docs/webgpu.md, against the built package.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { bundle } from "../../src/gate/engines/bundle.js";
import { codeBlocks } from "../support/docs.js";
import { hasTool } from "../support/tools.js";
import { useGpuPage } from "./support.js";

const EXAMPLES = codeBlocks("docs/webgpu.md").filter(({ info }) => info === "ts browser");
const CLAIM = /^(.*); \/\/ => (.*)$/gm;

const MISUSE = `
  import { createNoise } from "fixnoise";
  import { createFastNoise } from "fixnoise/fastnoiselite";
  import type { GpuNoise } from "fixnoise/webgpu";
  declare const gpu: GpuNoise, texture: GPUTexture;
  const region = { width: 1, height: 1 };
  export const bytes: Uint8Array = await gpu.fill(createNoise(), new Uint8Array(1), region);
  // @ts-expect-error
  gpu.update(texture.createView());
  // @ts-expect-error
  gpu.update(texture, { octave: 3 });
  // @ts-expect-error
  gpu.fill(createFastNoise(), new Float32Array(1), region);`;

const root = mkdtempSync(join(tmpdir(), "fixnoise-"));
beforeAll(() => {
  for (const path of ["package.json", "dist"])
    cpSync(path, join(root, "node_modules/fixnoise", path), { recursive: true });
});
afterAll(() => rmSync(root, { recursive: true }));

test("the examples type-check in a strict project with no other package, and misuse does not", () => {
  const compilerOptions = { strict: true, noEmit: true, target: "es2022", module: "nodenext", types: [] };
  writeFileSync(join(root, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  writeFileSync(join(root, "misuse.mts"), MISUSE);
  for (const { code, line } of EXAMPLES) writeFileSync(join(root, `line-${line}.mts`), code);
  const tsc = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", root], {
    encoding: "utf8",
  });
  expect([tsc.stdout, tsc.status]).toEqual(["", 0]);
});

describe.skipIf(!hasTool("chromium"))("in Chromium", () => {
  const inPage = useGpuPage();

  test.each(EXAMPLES)(
    "the example at line $line runs, submits work, and gives what it says",
    async ({ code }) => {
      const contents = `export const claims = [];\n${code.replace(CLAIM, "claims.push([$1, $2]);")}`;
      const module = await bundle({ stdin: { contents, loader: "ts", resolveDir: root } });
      const { claims, submits } = await inPage((module) => runExample(module), module);
      expect(claims).toHaveLength(code.match(CLAIM)?.length ?? 0);
      expect(submits).toBeGreaterThan(0);
      for (const [actual, claimed] of claims) expect(actual).toEqual(claimed);
    },
  );
});
