// Compiling a shader costs far more than a small fill, so this runs many plans in one that has what all of them use.
import { planLibrary } from "../../fixed/wgsl/library.js";
import { runPoint } from "../../fixed/wgsl/run/point.js";
import { type Structure, structureOf } from "../../fixed/wgsl/structure.js";
import { boundTables, tableWords } from "../../fixed/wgsl/tables.js";
import { type PlanJob, positionsOf } from "../support/plans.js";

function union(a, b) {
  if (a === undefined || b === undefined) return a ?? b;
  if (Array.isArray(a)) return [...new Set([...a, ...b])];
  if (typeof a !== "object") return Math.max(a, b);
  return Object.fromEntries(Object.keys({ ...a, ...b }).map((key) => [key, union(a[key], b[key])]));
}

const shaderOf = (structure: Structure) => /* wgsl */ `
  ${planLibrary(boundTables("tables"))} ${runPoint("world", structure)}
  @group(0) @binding(0) var<storage> tables: array<i32>;
  @group(0) @binding(1) var<storage> plans: array<i32>;
  // A position, and where its plan starts.
  @group(0) @binding(2) var<storage> points: array<vec4i>;
  @group(0) @binding(3) var<storage, read_write> samples: array<i32>;
  var<private> start: i32;
  fn world_plan(index: i32) -> i32 { return plans[start + index]; }
  @compute @workgroup_size(64) fn main(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= arrayLength(&points) { return; }
    start = points[id.x].w;
    samples[id.x] = world(points[id.x].${"xyz".slice(0, structure.dimensions)});
  }`;

/** Runs in the page. Numbers travel as text, which is much quicker. */
async function run({ code, inputs, count }) {
  return (await compute(code, JSON.parse(inputs), count, Math.ceil(count / 64))).join();
}

/** Each job's samples. The plans must be of one format. */
export async function samplesOnGpu(inPage, jobs: PlanJob[]): Promise<Map<PlanJob, Int32Array>> {
  const results = new Map();
  for (const dimensions of [2, 3] as const) {
    const group = jobs.filter(({ region }) => (region.z === undefined ? 2 : 3) === dimensions);
    let start = 0;
    const points = group.map(({ plan, region }) => {
      const { x, y, z } = positionsOf(region);
      start += plan.length;
      return Array.from(x, (_, i) => [x[i], y[i], z?.[i] ?? 0, start - plan.length]);
    });
    const code = shaderOf(group.map(({ plan }) => structureOf(plan, dimensions)).reduce(union));
    const inputs = JSON.stringify([
      [...tableWords()],
      group.flatMap(({ plan }) => [...plan]),
      points.flat(2),
    ]);
    const samples = (await inPage(run, { code, inputs, count: points.flat().length })).split(",");
    for (const [i, job] of group.entries())
      results.set(job, Int32Array.from(samples.splice(0, points[i].length)));
  }
  return results;
}
