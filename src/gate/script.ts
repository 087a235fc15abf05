// `fixnoise gate --script`: runs a user's simulation on each JS engine and finds where they part.
import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { BuildFailure } from "esbuild";
import { crc32 } from "../../fixed/crc32.js";
import { type Failure, failureOf, mapLimited } from "./collect.js";
import { bundle, programPath } from "./engines/bundle.js";
import type { Engine } from "./engines/index.js";
import type { ScriptInput } from "./programs/script.js";
import { counted, type Divergence, type Report, type Row, summarise } from "./report.js";
import type { Resources } from "./target.js";

/** What an engine yielded, a line for each tick or element. */
interface Trace {
  engine: Engine;
  status: "ran";
  ranOn: string;
  lines: string[];
}

type Run = Trace | (Failure & { engine: Engine });

const ENDED = "nothing: it had ended";

async function bundleScript(file: string): Promise<string> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new TypeError(`${file}: no such script`);
  const contents = `
    import { record } from ${JSON.stringify(programPath("script"))};
    export default (input) => record(() => import(${JSON.stringify(resolve(file))}), input);`;
  try {
    return await bundle({ stdin: { contents, resolveDir: process.cwd() } });
  } catch (error) {
    const [first] = (error as BuildFailure).errors ?? [];
    if (!first) throw error;
    const place = first.location ? `${first.location.file}:${first.location.line}` : file;
    throw new TypeError(`${place}: ${first.text} (the script is bundled to run on every engine)`);
  }
}

function runOn(
  engines: Engine[],
  program: string,
  input: ScriptInput,
  resources: Resources,
  onStart?: (engine: string) => void,
): Promise<Run[]> {
  return mapLimited(engines, resources.lanes, async (engine): Promise<Run> => {
    onStart?.(engine.id);
    try {
      const { ranOn, result } = await engine.run(program, input, resources);
      return { engine, status: "ran", ranOn, lines: result as string[] };
    } catch (error) {
      return { engine, ...failureOf(error) };
    }
  });
}

function tracesOf(runs: Run[]): Trace[] {
  return runs.filter((run) => run.status === "ran");
}

/** The first line at which any trace differs from the others, with each engine's line there. */
function firstDifference(traces: Trace[]): { index: number; values: Record<string, string> } | undefined {
  const longest = Math.max(0, ...traces.map(({ lines }) => lines.length));
  for (let index = 0; index < longest; index++) {
    if (traces.every(({ lines }) => lines[index] === traces[0].lines[index])) continue;
    return {
      index,
      values: Object.fromEntries(traces.map(({ engine, lines }) => [engine.id, lines[index] ?? ENDED])),
    };
  }
  return undefined;
}

/** No engine is the right one, so each is compared with the first that ran. */
function rowOf(run: Run, baseline: Trace, required: string[]): Row {
  const row = {
    target: run.engine.id,
    required: required.includes(run.engine.id),
    suites: [],
    mismatches: [],
  };
  if (run.status !== "ran") return { ...row, status: run.status, reason: run.reason };
  const trace = { ticks: run.lines.length, crc: crc32(new TextEncoder().encode(run.lines.join("\n"))) };
  const difference = firstDifference([baseline, run]);
  if (!difference) return { ...row, status: "pass", ranOn: run.ranOn, trace };
  const { index, values } = difference;
  const message = `got ${values[run.engine.id]}, where ${baseline.engine.id} got ${values[baseline.engine.id]}`;
  return {
    ...row,
    status: "mismatch",
    ranOn: run.ranOn,
    trace,
    mismatches: [{ case: `tick ${index}`, message }],
  };
}

/** A trace holds only a typed array's CRC, so finding the element takes a second run, up to that tick. */
async function diverge(
  traces: Trace[],
  program: string,
  resources: Resources,
): Promise<Divergence | undefined> {
  const first = firstDifference(traces);
  if (!first) return undefined;
  const { index: tick, values } = first;
  if (!Object.values(values).every((value) => value.includes("Array("))) return { tick, values };
  const engines = traces.map((trace) => trace.engine);
  const again = tracesOf(await runOn(engines, program, { elementsAt: tick }, resources));
  const element = again.length === traces.length ? firstDifference(again) : undefined;
  return element ? { tick, element: element.index, values: element.values } : { tick, values };
}

/** `required` holds the ids of the engines that must have run. */
export async function checkScript(
  file: string,
  engines: Engine[],
  required: string[],
  resources: Resources,
  onStart?: (engine: string) => void,
): Promise<Report> {
  const program = await bundleScript(file);
  const runs = await runOn(engines, program, {}, resources, onStart);
  const traces = tracesOf(runs);
  const rows = runs.map((run) => rowOf(run, traces[0], required));
  const report = summarise(rows, `on ${counted(traces[0]?.lines.length ?? 0, "tick")}`, "engine");

  const divergence = await diverge(traces, program, resources);
  if (divergence) {
    const element = divergence.element === undefined ? "" : `, element ${divergence.element}`;
    return {
      ...report,
      summary: `The engines first differ at tick ${divergence.tick}${element}.`,
      divergence,
    };
  }
  if (traces.length !== 1) return report;
  const warning =
    `ONLY ONE ENGINE RAN (${traces[0].engine.id}), SO NOTHING WAS COMPARED. ` +
    "Install another (npm i -D bun quickjs-emscripten), and name it with --require.";
  const summary = report.ok
    ? "The script ran, but there was no other engine to compare with."
    : report.summary;
  return { ...report, summary, warnings: [warning] };
}
