// Finding and running other programs, with a time limit and without a shell.
import { type ChildProcess, spawn } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, delimiter, join, resolve } from "node:path";
import { onStopSignal } from "../../host/signals.js";
import { type Limits, Unavailable } from "../target.js";

/** The most that a program may print. */
const MAX_OUTPUT_BYTES = 256 * 2 ** 20;
const HAS_PROCESS_GROUPS = process.platform !== "win32";

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The first of these programs on PATH or in the project's node_modules/.bin; throws `Unavailable`. */
export function findProgram(...names: string[]): string {
  const folders = [...(process.env.PATH ?? "").split(delimiter).filter(Boolean), "node_modules/.bin"];
  const suffix = process.platform === "win32" ? ".exe" : "";
  const paths = names.flatMap((name) => folders.map((folder) => resolve(folder, name + suffix)));
  const found = paths.find(isExecutable);
  if (!found) throw new Unavailable(`${names[0]} is not installed`);
  return found;
}

/** Runs `work` in a new temporary folder, which is removed afterwards. */
export async function inScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), "fixnoise-"));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

export interface RunOptions extends Limits {
  /** What messages call it. By default, its file name. */
  name?: string;
  input?: Uint8Array | string;
  cwd?: string;
  /** Added to this process's environment. */
  env?: Record<string, string>;
  /** Stops a program that would not end by itself; that counts as success. */
  until?: Promise<unknown>;
}

/** The lines of a failed program's messages that are most likely to say why. */
function gist(stderr: Buffer): string {
  const lines = stderr.toString().trim().split("\n");
  const errors = lines.filter((line) => /error|undefined|fatal/i.test(line));
  return (errors.length > 0 ? errors : lines).slice(0, 2).join("; ").trim().slice(0, 400);
}

/** Kills a child with all that it started: a browser's renderers, or the real program behind a wrapper. */
function killTree(child: ChildProcess): void {
  try {
    if (HAS_PROCESS_GROUPS && child.pid) process.kill(-child.pid, "SIGKILL");
    else child.kill("SIGKILL");
  } catch {
    // It has already gone.
  }
}

/** Runs a program to its end. Rejects when it fails, prints too much or outlasts the time limit. */
export function runProgram(
  program: string,
  args: string[],
  { timeoutMs, name = basename(program), input, cwd, env, until }: RunOptions,
): Promise<{ stdout: Buffer; stderr: Buffer }> {
  return new Promise((succeed, fail) => {
    const child = spawn(program, args, {
      cwd,
      env: { ...process.env, ...env },
      detached: HAS_PROCESS_GROUPS,
    });
    const chunks = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
    let printed = 0;
    let stopped: { fault?: string } | undefined;

    const stop = (fault?: string): void => {
      stopped ??= { fault };
      killTree(child);
    };
    // A process group of its own does not hear the terminal's Ctrl-C.
    const unwatch = onStopSignal(() => stop("was interrupted"));
    const timer = setTimeout(
      () => stop(`timed out after ${timeoutMs / 1000} s: it hangs, or needs a longer timeout`),
      timeoutMs,
    );
    until?.then(() => stop());

    for (const stream of ["stdout", "stderr"] as const) {
      child[stream].on("data", (chunk: Buffer) => {
        chunks[stream].push(chunk);
        printed += chunk.length;
        if (printed > MAX_OUTPUT_BYTES) stop(`printed over ${MAX_OUTPUT_BYTES / 2 ** 20} MB`);
      });
    }
    // A program that exits without reading its input is judged by its exit status, not by the broken pipe.
    child.stdin.on("error", () => {}).end(input);
    child.on("error", fail).on("close", (status, signal) => {
      clearTimeout(timer);
      unwatch();
      const stdout = Buffer.concat(chunks.stdout);
      const stderr = Buffer.concat(chunks.stderr);
      const exit = status === 0 ? undefined : `ended with ${signal ?? `status ${status}`}: ${gist(stderr)}`;
      const fault = stopped ? stopped.fault : exit;
      if (fault) fail(new Error(`${name} ${fault}`));
      else succeed({ stdout, stderr });
    });
  });
}
