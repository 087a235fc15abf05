// Imports run one way. docs/architecture.md draws the layers.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";

/** From the bottom up. A file may import from its own layer and lower ones; the longest prefix decides. */
const LAYERS = [
  ["fixed/", "src/generated/", "package.json", "presets/"],
  ["src/settings/"],
  ["src/regions/", "src/host/"],
  ["src/index.ts", "src/integer/", "src/fastnoiselite/", "src/q8/"],
  ["src/recipes/", "src/picture/"],
  ["src/parallel/"],
  ["src/webgpu/"],
  ["src/gate/"],
  ["src/cli/", "src/lab/"],
];

function layerOf(file) {
  const matches = LAYERS.flatMap((prefixes, layer) => prefixes.map((prefix) => ({ prefix, layer })));
  return matches
    .filter(({ prefix }) => file.startsWith(prefix))
    .sort((a, b) => b.prefix.length - a.prefix.length)[0]?.layer;
}

/** Every import in a folder as [importer, imported]. A package keeps its name. */
function importsIn(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(".ts"));
  return files.flatMap((path) => {
    const file = join(folder, path);
    const targets = readFileSync(file, "utf8").matchAll(
      /(?:^(?:import|export|\}) [^\n;]*from |await import\()"([^"$]+)"/gm,
    );
    return [...targets].map(([, to]) => [
      file,
      to.startsWith(".") ? join(dirname(file), to).replace(/\.js$/, ".ts") : to,
    ]);
  });
}

/** Every file and package that an entry point's code reaches. */
function reachedFrom(entry) {
  const { inputs } = buildSync({
    entryPoints: [entry],
    bundle: true,
    write: false,
    metafile: true,
    format: "esm",
    packages: "external",
  }).metafile;
  return Object.entries(inputs).flatMap(([file, { imports }]) => [file, ...imports.map(({ path }) => path)]);
}

test("no file imports from a layer above its own", () => {
  const imports = importsIn("src").filter(([, to]) => layerOf(to) !== undefined);
  expect(imports.length).toBeGreaterThan(300);
  expect(imports.filter(([from]) => layerOf(from) === undefined)).toEqual([]);
  expect(imports.filter(([from, to]) => layerOf(to) > layerOf(from))).toEqual([]);
});

test.each(["fixed", "asm/q16"])("%s imports nothing outside itself", (folder) => {
  const imports = importsIn(folder);
  expect(imports.length).toBeGreaterThan(20);
  expect(imports.filter(([, to]) => !to.startsWith(`${folder}/`))).toEqual([]);
});

test("fixnoise reaches no package, nothing of Node and none of the float path", () => {
  const foreign = reachedFrom("src/index.ts").filter(
    (path) => !/^(src|fixed)\//.test(path) || /fastnoiselite/.test(path),
  );
  expect(foreign).toEqual([]);
});

test("createNoise reaches nothing that only formulas need", () => {
  expect(reachedFrom("src/integer/create.ts").filter((path) => /formula|functions/.test(path))).toEqual([]);
});

test("the float path reaches no integer kernel", () => {
  const reached = [...reachedFrom("src/fastnoiselite/index.ts"), ...importsIn("asm/fastnoiselite").flat()];
  expect(reached.filter((path) => /^fixed\/(?!crc32|limits)|q16/.test(path))).toEqual([]);
});

test.each(["q16", "q8"])("fixnoise/%s is plain integer code, without wasm", (format) => {
  expect(reachedFrom(`fixed/${format}/index.ts`).filter((path) => !path.startsWith("fixed/"))).toEqual([]);
});
