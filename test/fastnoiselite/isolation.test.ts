import { build } from "esbuild";
import { expect, test } from "vitest";

async function filesBundledBy(entry) {
  const { metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    metafile: true,
    platform: "neutral",
  });
  return Object.keys(metafile.inputs);
}

test("importing fixnoise pulls in none of the float path", async () => {
  expect((await filesBundledBy("src/index.ts")).filter((file) => file.includes("fastnoiselite"))).toEqual([]);
});

test("the float path pulls in no package, and of the integer path only the CRC", async () => {
  const files = await filesBundledBy("src/fastnoiselite/index.ts");
  expect(files.filter((file) => !file.startsWith("src/") || file.includes("q16"))).toEqual([
    "fixed/crc32.ts",
  ]);
});
