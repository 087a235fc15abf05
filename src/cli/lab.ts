// fixnoise lab
import { type Command, Option } from "commander";
import { readSite, type Site, serve } from "../lab/server.js";
import { readNumber } from "../recipes/tidy.js";
import type { NumberSetting } from "../settings/description.js";
import { resolve } from "../settings/resolve.js";

const DEFAULT_PORT = 1616;
const PORT: NumberSetting = { kind: "integer", min: 0, max: 65535, help: "The port; 0 for any free one" };

const EXAMPLES = `
Examples:
  fixnoise lab
  fixnoise lab --port 8080`;

/** Adds the command. A checkout passes a `loadSite` that adds the emulator. */
export function register(program: Command, loadSite: () => Site | Promise<Site> = readSite): void {
  const port = new Option("--port <number>", PORT.help)
    .argParser((text) => resolve(PORT, readNumber(text, "--port"), "--port"))
    .default(DEFAULT_PORT);
  program
    .command("lab")
    .description("Serve a page on which to shape a world, watch it drift and verify it")
    .addOption(port)
    .addHelpText("after", EXAMPLES)
    .action(async (flags: { port: number }) => {
      const { url } = await serve(await loadSite(), flags.port);
      console.log(`The lab is at ${url}\nPress Ctrl+C to stop.`);
    });
}
