// fixnoise lab
import { statSync } from "node:fs";
import { basename } from "node:path";
import { type Command, Option } from "commander";
import type { Followed } from "../lab/extras.js";
import { readSite, type Site, serve } from "../lab/server.js";
import { readNumber } from "../recipes/tidy.js";
import type { NumberSetting } from "../settings/description.js";
import { resolve } from "../settings/resolve.js";
import { loadWorld } from "./world.js";

const DEFAULT_PORT = 1616;
const PORT: NumberSetting = { kind: "integer", min: 0, max: 65535, help: "The port; 0 for any free one" };

const EXAMPLES = `
Examples:
  fixnoise lab
  fixnoise lab world.json
  fixnoise lab --port 8080`;

/**
 * Throws if the file is bad from the start. It is read afresh for each answer, which sees a save however
 * an editor makes it, and on any file system.
 */
function follower(path: string): () => Followed {
  const name = basename(path);
  const world = loadWorld(path, {});
  // A preset does not change, and a pipe can be read only once.
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return () => ({ name, world });
  return () => {
    try {
      return { name, world: loadWorld(path, {}) };
    } catch (error) {
      return { name, problem: (error as Error).message };
    }
  };
}

/** Adds the command. A checkout passes a `loadSite` that adds the emulator. */
export function register(program: Command, loadSite: () => Site | Promise<Site> = readSite): void {
  const port = new Option("--port <number>", PORT.help)
    .argParser((text) => resolve(PORT, readNumber(text, "--port"), "--port"))
    .default(DEFAULT_PORT);
  program
    .command("lab")
    .description("Serve a page on which to shape a world, watch it drift and verify it")
    .argument("[file]", "A settings file to open, and to follow as it is saved")
    .addOption(port)
    .addHelpText("after", EXAMPLES)
    .action(async (file: string | undefined, flags: { port: number }) => {
      const follow = file === undefined ? undefined : follower(file);
      const { url } = await serve(await loadSite(), flags.port, follow);
      console.log(`The lab is at ${url}\nPress Ctrl+C to stop.`);
    });
}
