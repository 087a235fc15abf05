// Building the C twin, and the host's side of driver.c.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { afterAll } from "vitest";

export const STATUS = { OK: 0, NOT_A_PLAN: 1, WRONG_VERSION: 2, TRUNCATED: 3, CORRUPT: 4, BAD_BOX: 5 };
const REQUEST = { calls: 1, points: 2, fill: 3 };

export const TWIN = resolve("fixed/c");
export const DRIVER = resolve("test/c/driver.c");
export const WARNINGS = ["-Wall", "-Wextra", "-pedantic", "-Wconversion", "-Wshadow", "-Werror"];

export function sourcesIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((file) => file.endsWith(".c"))
    .map((file) => join(folder, file));
}

export const Q16_SOURCES = sourcesIn(TWIN).filter((file) => !basename(file).startsWith("q8"));

/** The arithmetic, hashes and random streams, without any noise. */
export const SIMULATION_SOURCES = sourcesIn(TWIN).filter((file) =>
  /^(q16_(?!.*generated)|q8_angles|hash|seed\.|random)/.test(basename(file)),
);

/** Returns a function that makes empty folders, all of which go when the test file ends. */
export function scratchFolders(): () => string {
  const root = mkdtempSync(join(tmpdir(), "fixnoise-c-"));
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  return () => mkdtempSync(join(root, "case-"));
}

export function run([program, ...args]: string[], cwd?: string, input?: Int32Array): Buffer {
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, input, maxBuffer: 2 ** 28 });
  if (status !== 0) throw new Error(`${program} ended with ${status}:\n${stderr}`, { cause: error });
  return stdout;
}

/** Builds a program in `folder`, and returns the command that runs it. */
export function build(folder: string, compiler: string[], sources: string[]): string[] {
  run([...compiler, ...WARNINGS, ...sources, "-o", "program"], folder);
  return [join(folder, "program")];
}

/** Compiles in `folder` once, for several programs, and returns the objects' paths. */
export function objectsOf(folder: string, compiler: string[], sources: string[]): string[] {
  run([...compiler, "-c", ...sources], folder);
  return sources.map((source) => join(folder, `${basename(source, ".c")}.o`));
}

function compileFor6502(folder: string, source: string, flags: string[]): string {
  const name = join(folder, basename(source, ".c"));
  run(["cc65", "-t", "sim6502", "-O", "-W", "error", ...flags, source, "-o", `${name}.s`]);
  run(["ca65", `${name}.s`]);
  return `${name}.o`;
}

/** Compiles with cc65 into an archive, from which a program takes only what it calls. */
export function libraryFor6502(folder: string, sources: string[]): string {
  const library = join(folder, "twin.lib");
  run(["ar65", "r", library, ...sources.map((source) => compileFor6502(folder, source, []))]);
  return library;
}

/** Returns the command that runs the program in cc65's simulator. */
export function buildFor6502(
  folder: string,
  source: string,
  library: string,
  flags: string[] = [],
): string[] {
  const program = join(folder, "program");
  run([
    "ld65",
    "-t",
    "sim6502",
    "-o",
    program,
    compileFor6502(folder, source, flags),
    library,
    "sim6502.lib",
  ]);
  return ["sim65", program];
}

function ask(driver: string[], requests: ArrayLike<number>[]): Int32Array {
  const input = new Int32Array(requests.reduce((words, part) => words + part.length, 0));
  let next = 0;
  for (const part of requests) {
    input.set(part, next);
    next += part.length;
  }
  return new Int32Array(new Uint8Array(run(driver, undefined, input)).buffer);
}

/** Every bare function's result for each [seed, x, y, z], in driver.c's order. */
export function runCalls(driver: string[], calls: number[][]): Int32Array {
  return ask(
    driver,
    calls.map((args) => [REQUEST.calls, ...args]),
  );
}

/** Checks each plan, and computes its region. A region may name its own `dimensions`. */
export function runPlans(driver: string[], method: "points" | "fill", jobs: { plan: Int32Array; region }[]) {
  const countOf = ({ width, height, depth = 1 }) => Math.max(width * height * depth, 0);
  const requests = jobs.flatMap(({ plan, region }) => {
    const {
      x = 0,
      y = 0,
      z,
      width,
      height,
      depth = 1,
      step = 1,
      dimensions = z === undefined ? 2 : 3,
    } = region;
    const box = [dimensions, x, y, z ?? 0, width, height, depth, step];
    return [[REQUEST[method], plan.length], plan, box, [countOf(region)]];
  });
  let rest = ask(driver, requests);
  return jobs.map(({ region }) => {
    const [status] = rest;
    const count = status === STATUS.OK ? countOf(region) : 0;
    const samples = rest.subarray(1, 1 + count);
    rest = rest.subarray(1 + count);
    return { status, samples };
  });
}
