// The core section again in other engines, so that a gain is not one engine's alone. Targets are for Node.
import { bundle } from "../src/gate/engines/bundle.js";
import { ENGINES } from "../src/gate/engines/index.js";
import { Unavailable } from "../src/gate/target.js";
import type { Row } from "./measure.js";

export async function run(): Promise<Row[]> {
  const program = await bundle({ entryPoints: ["bench/core.ts"] });
  const rows: Row[] = [];
  for (const engine of [ENGINES.bun, ENGINES.chromium]) {
    try {
      const { ranOn, result } = await engine.run(program, null, { timeoutMs: 600_000 });
      rows.push(
        ...(result as Row[]).map((row) => ({ ...row, name: `${ranOn}: ${row.name}`, target: undefined })),
      );
    } catch (error) {
      if (!(error instanceof Unavailable)) throw error;
      console.log(`${engine.id}: not run, as ${error.message}`);
    }
  }
  return rows;
}
