// `make lab`: the command `fixnoise lab` on a fresh build of the page, with the emulator if it is installed.
import { Command } from "commander";
import { exitCodeFor } from "../src/cli/errors.js";
import { register } from "../src/cli/lab.js";
import { readSite, type Site } from "../src/lab/server.js";
import { buildLab } from "./build-lab.js";
import { emulatorSite, hasEmulator } from "./emulator/site.js";

async function loadSite(): Promise<Site> {
  await buildLab();
  return hasEmulator() ? new Map([...readSite(), ...(await emulatorSite())]) : readSite();
}

const program = new Command("make");
register(program, loadSite);
await program.parseAsync(["lab", ...process.argv.slice(2)], { from: "user" }).catch((error: Error) => {
  console.error(`fixnoise: ${error.message}`);
  process.exitCode = exitCodeFor(error);
});
