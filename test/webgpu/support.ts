import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { bundle } from "../../src/gate/engines/bundle.js";
import { CHROMIUM_WEBGPU_FLAGS } from "../../src/gate/targets/webgpu.js";
import { launchChromium } from "../support/browser.js";

/**
 * Opens Chromium for the enclosing suite. Returns `inPage(code, argument)`, which runs a function there
 * with the globals of page.ts. A test fails if it leaves a WebGPU error behind.
 */
export function useGpuPage() {
  const scripts = new Map<string, string>();
  const server = createServer(({ url }, response) => {
    response.setHeader("content-type", scripts.has(url) ? "text/javascript" : "text/html");
    response.end(scripts.get(url) ?? "<!doctype html>");
  });
  let browser = null;
  let page = null;

  beforeAll(async () => {
    scripts.set("/page.js", await bundle({ entryPoints: ["test/webgpu/page.ts"] }));
    scripts.set("/worker.js", await bundle({ entryPoints: ["src/parallel/worker.ts"] }));
    await once(server.listen(0, "127.0.0.1"), "listening");
    browser = await launchChromium(CHROMIUM_WEBGPU_FLAGS);
    page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    await page.evaluate("import('/page.js').then(() => {})");
  });

  afterEach(async () => expect(await page.evaluate("takeGpuErrors()")).toEqual([]));

  afterAll(async () => {
    await browser?.close();
    server.close();
  });

  return (code, argument = undefined) => page.evaluate(code, argument);
}
