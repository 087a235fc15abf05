// Taking a world home, and bringing one in.
import { checkFileSize } from "../recipes/json.js";
import { parseSettings } from "../recipes/parse.js";
import { byId, contextOf, html, onClick } from "./dom.js";
import { saveLink, undoably } from "./history.js";
import { fillLevels, paint, regionOf, type Scene } from "./map/scene.js";
import type { Grid } from "./map/viewport.js";
import { confirmDone, reporting } from "./notice.js";
import { opening, type Store } from "./store.js";
import { worldAsJson, worldAsTypeScript } from "./world/text.js";

/** Long enough for any browser to have started on a download. */
const KEEP_DOWNLOAD_MS = 60_000;

function download(fileName: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  html("a", { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
}

/** A page on plain HTTP has no clipboard, and a browser may refuse it. Then the text comes as a file. */
async function copy(what: string, text: string, fileName: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    confirmDone(`Copied ${what}.`);
  } catch {
    download(fileName, text);
    confirmDone(`The clipboard is not available, so ${what} went to ${fileName}.`);
  }
}

function picturePng(scene: Scene, grid: Grid): Promise<Blob> {
  const canvas = html("canvas", { width: grid.width, height: grid.height });
  paint(scene, grid)(contextOf(canvas), 0, 0);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error("The browser could not make the PNG.")),
    ),
  );
}

/** As `fixnoise render --bits 16` writes it: every octave, over the generator's own range. */
async function heightmapPng({ noise }: Scene, grid: Grid): Promise<BlobPart> {
  const { encode } = await import("fast-png");
  const { width, height } = grid;
  const data = new Uint16Array(width * height);
  fillLevels(noise, data, regionOf(grid), {});
  return encode({ width, height, data, depth: 16, channels: 1 }) as Uint8Array<ArrayBuffer>;
}

export function startExports(store: Store, onMap: () => { scene: Scene; grid: Grid }): void {
  /** The name says which world and which samples, so that the command can make the file again. */
  async function downloadMap(
    kind: string,
    encode: (scene: Scene, grid: Grid) => Promise<BlobPart>,
  ): Promise<void> {
    const { scene, grid } = onMap();
    const { x, y, step } = regionOf(grid);
    download(`${kind}_${scene.noise.fingerprint}_x${x}_y${y}_step${step}.png`, await encode(scene, grid));
  }

  const actions: Record<string, () => Promise<void>> = {
    "copy-link"() {
      saveLink(store);
      return copy("the link", location.href, "link.txt");
    },
    "copy-json": () => copy("the JSON", worldAsJson(store.state.world), "world.json"),
    "copy-typescript": () => copy("the TypeScript", worldAsTypeScript(store.state.world), "world.ts"),
    "save-picture": () => downloadMap("map", picturePng),
    "save-heightmap": () => downloadMap("heightmap", heightmapPng),
  };
  for (const [id, action] of Object.entries(actions)) {
    onClick(id, () => byId("export").hidePopover());
    onClick(id, reporting(action));
  }
  store.watch(["noise"], ({ noise }) => {
    byId("fingerprint").textContent = noise.fingerprint;
  });
}

export function startImports(store: Store): void {
  const picker = byId<HTMLInputElement>("file");
  const load = reporting(async (file: File | undefined) => {
    if (!file) return;
    checkFileSize(file.size, file.name);
    undoably(store, opening(parseSettings(new Uint8Array(await file.arrayBuffer()), file.name)));
    confirmDone(`Loaded ${file.name}.`);
  });

  onClick("load", () => picker.click());
  picker.addEventListener("change", () => {
    load(picker.files?.[0]);
    // Or choosing the same file again, once it is mended, would not count as a change.
    picker.value = "";
  });
  for (const type of ["dragover", "drop"] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      load(event.dataTransfer.files[0]);
    });
  }
}
