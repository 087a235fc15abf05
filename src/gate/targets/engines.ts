// The TypeScript and wasm ports on each JS engine. Settings are quantised there too, by that engine's floats.
import { bundleProgram } from "../engines/bundle.js";
import { ENGINES, type Engine } from "../engines/index.js";
import type { Backend } from "../evaluate.js";
import type { Target } from "../target.js";
import { packCases, unpackOutputs } from "../wire.js";

function engineTarget(id: string, engine: Engine, backend: Backend): Target {
  return {
    id,
    group: engine.id,
    optional: engine === ENGINES.webkit,
    port: backend === "js" ? "TypeScript" : "AssemblyScript",
    async run(cases, limits) {
      const input = { backend, cases: packCases(cases) };
      const { ranOn, result } = await engine.run(await bundleProgram("cases"), input, limits);
      return { ranOn, outputs: unpackOutputs(result) };
    },
  };
}

const { node, bun, deno, chromium, firefox, webkit, quickjs } = ENGINES;

export const ENGINE_TARGETS: Target[] = [
  engineTarget("js", node, "js"),
  engineTarget("wasm", node, "wasm"),
  ...[bun, deno, chromium, firefox, webkit].flatMap((engine) => [
    engineTarget(`${engine.id}-js`, engine, "js"),
    engineTarget(`${engine.id}-wasm`, engine, "wasm"),
  ]),
  engineTarget("quickjs", quickjs, "js"),
];
