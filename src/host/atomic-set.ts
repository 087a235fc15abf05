// Replacing several files that only make sense together.
import { existsSync, mkdirSync, readdirSync, renameSync, rmdirSync, rmSync, statSync } from "node:fs";
import { readFile, realpath, stat } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { cannotWrite, writeNewFile } from "./atomic.js";
import { reasonOf } from "./read.js";
import { onStopSignal } from "./signals.js";

type Content = string | Uint8Array;

/** One file of a set. */
export interface SetFile {
  path: string;
  /** Without any, the file is removed. */
  content?: Content;
  /** Makes it a guard, which holds this while its set changes, so that half a set cannot be taken for a whole. */
  meanwhile?: string;
}

/** A file that is to change, and the temporary files that are ready to take its place. */
interface Change {
  path: string;
  /** `path`, with links followed. */
  target: string;
  before?: string;
  meanwhile?: string;
  after?: string;
}

const TEMPORARY = /^\.fixnoise-(\d+)-\d+\.tmp$/;
let temporaryCount = 0;

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** What a process that was killed had staged. */
function removeLeftovers(folder: string): void {
  for (const file of isFolder(folder) ? readdirSync(folder) : []) {
    const pid = TEMPORARY.exec(file)?.[1];
    if (pid && !isRunning(Number(pid))) rmSync(join(folder, file), { force: true });
  }
}

/** Everything that needs room on the disk, done before any file is touched. */
class Staging {
  readonly #files: string[] = [];
  readonly #folders: string[] = [];

  #makeFolder(folder: string): void {
    if (isFolder(folder)) return;
    if (!existsSync(dirname(folder))) this.#makeFolder(dirname(folder));
    try {
      mkdirSync(folder, { recursive: true });
    } catch (cause) {
      throw new Error(`cannot make the folder ${folder}: ${reasonOf(cause)}`, { cause });
    }
    this.#folders.unshift(folder);
  }

  /** Gives nothing for a file that is already as it should be, unless `isForced`. */
  async stage({ path, content, meanwhile }: SetFile, isForced: boolean): Promise<Change | undefined> {
    if (content !== undefined) this.#makeFolder(dirname(path));
    try {
      const mode = existsSync(path) ? (await stat(path)).mode : undefined;
      const old = mode === undefined ? undefined : await readFile(path);
      if (content === undefined ? !old : !isForced && old?.equals(Buffer.from(content))) return undefined;
      const target = old && content !== undefined ? await realpath(path) : resolve(path);
      const beside = async (text: Content | undefined): Promise<string | undefined> => {
        if (text === undefined) return undefined;
        const temporary = join(dirname(target), `.fixnoise-${process.pid}-${temporaryCount++}.tmp`);
        this.#files.push(temporary);
        rmSync(temporary, { force: true });
        await writeNewFile(temporary, text, mode);
        return temporary;
      };
      return {
        path,
        target,
        before: await beside(old),
        meanwhile: await beside(meanwhile),
        after: await beside(content),
      };
    } catch (cause) {
      throw cannotWrite(path, cause);
    }
  }

  /** Removes what is still staged, and each new folder that got no file. */
  discard(): void {
    for (const file of this.#files.splice(0)) rmSync(file, { force: true });
    for (const folder of this.#folders.splice(0)) if (readdirSync(folder).length === 0) rmdirSync(folder);
  }
}

function put(target: string, temporary: string | undefined): void {
  if (temporary === undefined) rmSync(target, { force: true });
  else renameSync(temporary, target);
}

/** Synchronous, so that a signal's handler runs before or after all of it. */
function commit(changes: Change[]): void {
  const guards = changes.filter(({ meanwhile }) => meanwhile);
  const steps = [
    ...guards.map((change) => ({ change, temporary: change.meanwhile })),
    ...[...changes.filter(({ meanwhile }) => !meanwhile), ...guards].map((change) => ({
      change,
      temporary: change.after,
    })),
  ];
  const touched = new Set<Change>();
  for (const { change, temporary } of steps) {
    try {
      put(change.target, temporary);
      touched.add(change);
    } catch (cause) {
      for (const { target, before } of [...touched].reverse()) put(target, before);
      throw cannotWrite(change.path, cause);
    }
  }
}

/**
 * Changes all of the files or none, and makes their folders. Every file is first written beside its place, and
 * then all are renamed. No system renames several at once, so SIGKILL or a power cut can stop that part way:
 * a guard then says so. A file that would not change is left alone, links are followed, and
 * permissions are kept.
 */
export async function replaceFiles(...sets: SetFile[][]): Promise<void> {
  const staging = new Staging();
  const unwatch = onStopSignal(() => staging.discard());
  try {
    for (const folder of new Set(sets.flat().map(({ path }) => dirname(path)))) removeLeftovers(folder);
    const changes: Change[] = [];
    for (const set of sets) {
      const earlier = changes.length;
      // Guards come last, because any other change in their set needs them.
      for (const file of [...set].sort((a, b) => Number(!!a.meanwhile) - Number(!!b.meanwhile))) {
        const change = await staging.stage(file, !!file.meanwhile && changes.length > earlier);
        if (change) changes.push(change);
      }
    }
    commit(changes);
  } finally {
    staging.discard();
    unwatch();
  }
}
