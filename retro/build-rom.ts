// `make rom`: writes build/fixnoise.sfc, with the toolchain that TOOLCHAIN names.
import { mkdir } from "node:fs/promises";
import { writeFileAtomic } from "../src/host/atomic.js";
import { packagePath } from "../src/host/paths.js";
import { demoProgram } from "./demo/program.js";
import { buildRom, chosenToolchain, compilerName } from "./toolchains.js";

try {
  const toolchain = chosenToolchain();
  const compiler = await compilerName(toolchain);
  await mkdir(packagePath("build"), { recursive: true });
  await writeFileAtomic(packagePath("build/fixnoise.sfc"), await buildRom(demoProgram(), toolchain));
  console.log(`Wrote build/fixnoise.sfc with ${compiler}`);
} catch (error) {
  console.error(`Cannot build the ROM: ${(error as Error).message}`);
  process.exitCode = 1;
}
