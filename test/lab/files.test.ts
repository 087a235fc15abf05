import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { decode } from "fast-png";
import { afterAll, describe, expect, test } from "vitest";
import { crc32, createNoise, createStack } from "../../src/index.js";
import { hasTool } from "../support/tools.js";
import {
  button,
  control,
  downloaded,
  enter,
  exported,
  fingerprintOn,
  follow,
  linkTo,
  mapPixels,
  useLab,
} from "./page.js";

const HILLS = { seed: "banana", wavelength: 20, octaves: 4 };

describe.skipIf(!hasTool("chromium"))("taking a world home", () => {
  const open = useLab();
  const folder = mkdtempSync(join(tmpdir(), "fixnoise-lab-"));
  afterAll(() => rmSync(folder, { recursive: true }));

  async function load(page, name, text) {
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      button(page, "Load JSON").click(),
    ]);
    await chooser.setFiles({ name, mimeType: "application/json", buffer: Buffer.from(text) });
    await page.getByRole("alert").getByText(name).waitFor();
    return page.getByRole("alert").textContent();
  }

  test("a loaded file has the command's fingerprint and the command's heightmap", async () => {
    const page = await open({ link: linkTo(HILLS) });
    const text = `\ufeff// saved by hand\r\n{ "Seed": "é", "wavelength": "900", "octaves": 10, }`;
    expect(await load(page, "world.json", text)).toBe("Loaded world.json.");
    const map = await mapPixels(page);
    const heightmap = await downloaded(page, () => exported(page, "Download heightmap"));
    const [, x, y, step] = /_x(-?\d+)_y(-?\d+)_step(\d+)\.png$/.exec(heightmap.name);

    const [file, output] = [join(folder, "world.json"), join(folder, "heights.png")];
    writeFileSync(file, text);
    const region = ["--x", x, "--y", y, "--step", step, "--size", `${map.width}x${map.height}`];
    const said = execFileSync("node", [
      "dist/cli.js",
      "render",
      file,
      ...region,
      "--bits",
      "16",
      "-o",
      output,
    ]);
    expect(String(said)).toContain(`fingerprint ${await fingerprintOn(page)}`);
    const [ours, theirs] = [heightmap.bytes, readFileSync(output)].map((bytes) => decode(bytes));
    expect([ours.depth, ours.width, ours.height]).toEqual([16, map.width, map.height]);
    expect(crc32(ours.data)).toBe(crc32(theirs.data));

    const picture = await downloaded(page, () => exported(page, "Download PNG"));
    expect(crc32(decode(picture.bytes).data)).toBe(crc32(map.rgba));
  });

  test("JSON, TypeScript and the link go to the clipboard, or to a file without one", async () => {
    const page = await open({ link: linkTo(HILLS) });
    async function copied(what) {
      await exported(page, `Copy ${what}`);
      await page.getByText(`Copied the ${what}.`).waitFor();
      return page.evaluate(() => navigator.clipboard.readText());
    }
    await control(page, "Seed").fill("mango");
    const settings = { version: 1, ...HILLS, seed: "mango" };
    expect(JSON.parse(await copied("JSON"))).toEqual(settings);
    expect(await copied("TypeScript")).toContain('createNoise({ version: 1, seed: "mango",');
    expect(JSON.parse(new URLSearchParams((await copied("link")).split("#")[1]).get("world"))).toEqual(
      settings,
    );

    await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
    const file = await downloaded(page, () => exported(page, "Copy JSON"));
    expect([file.name, JSON.parse(String(file.bytes))]).toEqual(["world.json", settings]);
  });

  test("a bad file or link gives a message and keeps the world", async () => {
    const page = await open({ link: linkTo(HILLS) });
    const before = crc32((await mapPixels(page)).rgba);
    expect(await load(page, "typo.json", '{\n "octavs": 2 }')).toMatch(
      /^typo\.json:2:\d+: .*did you mean "octaves"/,
    );
    expect(await load(page, "huge.json", " ".repeat(2 << 20))).toContain("larger than the limit");
    for (const [link, message] of [
      ["#world=%7B%zz", /^link:1:/],
      [linkTo({ octaves: 0 }), /octaves must be/],
      [linkTo({ seed: 1 }, "&scale=-1"), /link\.scale must be/],
    ]) {
      await follow(page, link);
      await page.getByRole("alert").getByText(message).waitFor();
    }
    expect(await fingerprintOn(page)).toBe(createNoise(HILLS).fingerprint);
    expect(crc32((await mapPixels(page)).rgba)).toBe(before);

    await page.reload();
    await page.getByRole("button", { name: "continents", pressed: true }).waitFor();
    expect(await page.getByRole("alert").textContent()).toMatch(/link\.scale must be/);
  });

  test("seeds and layer names stay text", async () => {
    const markup = `<img src="x" class="planted">&amp;'`;
    const layers = [
      { name: markup, noise: {} },
      { name: "other", noise: {} },
    ];
    const page = await open({ link: linkTo({ seed: markup, layers }) });
    expect(await fingerprintOn(page)).toBe(createStack({ seed: markup, layers }).fingerprint);
    expect(await control(page, "Seed").inputValue()).toBe(markup);
    expect(await page.locator("#layers .pick").allTextContents()).toEqual([markup, "other"]);
    await button(page, "other").click();
    await enter(page, "Layer name", markup);
    await page.getByText(`Name must be unique; ${JSON.stringify(markup)} also names layer 1`).waitFor();
    expect(await page.locator(".planted").count()).toBe(0);
  });
});
