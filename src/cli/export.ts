import type { Command, OptionValues } from "commander";
import { isFloat } from "../recipes/any-noise.js";
import { exportWorld } from "./c-project.js";
import { UsageError } from "./errors.js";
import { exportQ8World } from "./q8/project.js";
import { parseSize } from "./values.js";
import { addWorldOptions, loadGenerator } from "./world.js";

const EXAMPLES = `
The folder gets <name>.h and <name>.c with the plan, fixnoise/ with the C sources, and check/<name>_check.c.
An 8.8 world becomes a Super Nintendo project, in which \`make\` builds game.sfc.

Examples:
  fixnoise export world.json -o terrain
  fixnoise export --preset caves --seed banana --name caves -o terrain
  cc -O2 terrain/check/world_check.c terrain/world.c terrain/fixnoise/*.c -o check && ./check`;

async function runExport(
  file: string | undefined,
  { output, name, size, ...options }: OptionValues,
): Promise<void> {
  const noise = loadGenerator(file, options);
  if (isFloat(noise)) {
    throw new UsageError("export takes integer settings; FastNoiseLite's have no fixed-point C code");
  }
  const exported = `Exported ${name}, with the fingerprint ${noise.fingerprint}`;
  if (noise.kind === "q8") {
    console.log(`${exported}\n${await exportQ8World(noise, output, name, size)}`);
    return;
  }
  if (size !== undefined) throw new UsageError("--size is for an 8.8 world");
  await exportWorld(noise, output, name);
  console.log(exported);
}

export function register(program: Command): void {
  const command = program
    .command("export")
    .description("Write a world as C, for a C, C++ or console project")
    .requiredOption("-o, --output <folder>", "Where to write; it is made if need be")
    .option("--name <name>", "Starts the names of the world's files, symbols and macros", "world")
    .option(
      "--size <width>x<height>",
      "An 8.8 world's map, up to 128x128; by default its wrap, or 64",
      parseSize,
    );
  addWorldOptions(command).addHelpText("after", EXAMPLES).action(runExport);
}
