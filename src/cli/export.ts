import type { Command, OptionValues } from "commander";
import { isFloat } from "../recipes/any-noise.js";
import { generatorOf } from "../recipes/create.js";
import { exportWorld } from "./c-project.js";
import { UsageError } from "./errors.js";
import { addWorldOptions, loadWorld } from "./world.js";

const EXAMPLES = `
The folder gets <name>.h and <name>.c with the plan, fixnoise/ with the C sources, and check/<name>_check.c.

Examples:
  fixnoise export world.json -o terrain
  fixnoise export --preset caves --seed banana --name caves -o terrain
  cc -O2 terrain/check/world_check.c terrain/world.c terrain/fixnoise/*.c -o check && ./check`;

async function runExport(
  file: string | undefined,
  { output, name, ...options }: OptionValues,
): Promise<void> {
  const noise = generatorOf(loadWorld(file, options));
  if (isFloat(noise)) {
    throw new UsageError("export takes integer settings; FastNoiseLite's have no fixed-point C code");
  }
  await exportWorld(noise, output, name);
  console.log(`Exported ${name}, with the fingerprint ${noise.fingerprint}`);
}

export function register(program: Command): void {
  const command = program
    .command("export")
    .description("Write a world as C, for a C, C++ or console project")
    .requiredOption("-o, --output <folder>", "Where to write; it is made if need be")
    .option("--name <name>", "Starts the names of the world's files, symbols and macros", "world");
  addWorldOptions(command).addHelpText("after", EXAMPLES).action(runExport);
}
