// The built package, installed in a Vite app, in Chromium.
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, createServer, preview } from "vite";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createFastNoise } from "../../src/fastnoiselite/index.js";
import { createNoise } from "../../src/index.js";
import { launchChromium } from "../support/browser.js";
import { hasTool } from "../support/tools.js";

const REGION = { x: -5, width: 1024, height: 1024 };
const ISOLATED = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

const APP = `
  import { crc32, createNoise } from "fixnoise";
  import { createFastNoise } from "fixnoise/fastnoiselite";
  import { createPool, fillAsync } from "fixnoise/parallel";

  async function fill(noise, Type, pool) {
    const Memory = crossOriginIsolated ? SharedArrayBuffer : ArrayBuffer;
    const result = await fillAsync(noise, new Type(new Memory(4 << 20)), ${JSON.stringify(REGION)}, { pool });
    return [result.ranOn, crc32(result.out), result.failures.length];
  }
  const script = (source) => URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

  window.run = async () => ({
    isolated: crossOriginIsolated,
    integer: await fill(createNoise(), Int32Array),
    float: await fill(createFastNoise(), Float32Array),
    throwing: await fill(createNoise(), Int32Array, createPool({ workers: 1, workerUrl: script("throw 1") })),
    closing: await fill(createNoise(), Int32Array, createPool({ workers: 1, workerUrl: script("close()"), timeoutMs: 50 })),
  });`;

describe.skipIf(!hasTool("chromium"))("in a Vite app", () => {
  const root = mkdtempSync(join(tmpdir(), "fixnoise-"));
  const config = { root, configFile: false, logLevel: "warn" };
  const local = { host: "127.0.0.1", port: 0 };
  let browser = null;

  beforeAll(async () => {
    for (const path of ["package.json", "dist"])
      cpSync(path, join(root, "node_modules/fixnoise", path), { recursive: true });
    writeFileSync(join(root, "index.html"), '<script type="module" src="./app.js"></script>');
    writeFileSync(join(root, "app.js"), APP);
    await build(config);
    browser = await launchChromium();
  });

  afterAll(async () => {
    await browser?.close();
    rmSync(root, { recursive: true });
  });

  test.each([
    ["built, without shared memory", false, () => preview({ ...config, preview: local })],
    [
      "built, with shared memory",
      true,
      () => preview({ ...config, preview: { ...local, headers: ISOLATED } }),
    ],
    ["in development", false, async () => (await createServer({ ...config, server: local })).listen()],
  ])("%s, workers give the same bytes, and their deaths fall back", async (_, isolated, serve) => {
    const server = await serve();
    const page = await browser.newPage();
    try {
      await page.goto(server.resolvedUrls.local[0]);
      const crc = createNoise().checksum(REGION);
      expect(await page.evaluate("run()")).toEqual({
        isolated,
        integer: ["workers", crc, 0],
        float: ["workers", createFastNoise().checksum(REGION), 0],
        throwing: ["wasm", crc, 1],
        closing: ["wasm", crc, 1],
      });
    } finally {
      await page.close();
      await server.close();
    }
  });
});
