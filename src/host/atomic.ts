import { randomBytes } from "node:crypto";
import { rmSync } from "node:fs";
import { access, constants, open, readlink, realpath, rename, stat, writeFile } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, sep } from "node:path";
import { reasonOf } from "./read.js";
import { onStopSignal } from "./signals.js";

type Content = string | Uint8Array | AsyncIterable<Uint8Array>;

export function cannotWrite(path: string, cause: unknown): Error {
  return new Error(`cannot write ${path}: ${reasonOf(cause)}`, { cause });
}

/** Where a write to `path` lands, even if that is yet to be made. A loop of links is an error. */
async function destination(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
  }
  const target = await readlink(path).catch(() => undefined);
  if (target === undefined) return join(await realpath(dirname(path)), basename(path));
  // `join` would cancel a ".." against a folder that may itself be a link.
  return destination(isAbsolute(target) ? target : dirname(path) + sep + target);
}

/** Fails now, before a long job, if the file's folder is missing or read-only. */
export async function checkWritable(path: string): Promise<void> {
  try {
    const existing = await stat(path).catch(() => undefined);
    await access(existing?.isFile() === false ? path : dirname(await destination(path)), constants.W_OK);
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

/** Runs `work`, and removes `path` if the process is told to stop meanwhile. */
async function removingOnSignal(path: string, work: () => Promise<void>): Promise<void> {
  const unwatch = onStopSignal(() => rmSync(path, { force: true }));
  try {
    await work();
  } finally {
    unwatch();
  }
}

/** Returns once the content is on the disk. */
export async function writeNewFile(path: string, content: Content, mode: number | undefined): Promise<void> {
  const file = await open(path, "wx");
  try {
    if (mode !== undefined) await file.chmod(mode);
    await writeFile(file, content);
    await file.datasync();
  } finally {
    await file.close();
  }
}

async function replace(target: string, content: Content, mode: number | undefined): Promise<void> {
  const temporary = join(dirname(target), `.fixnoise-${randomBytes(6).toString("hex")}.tmp`);
  await removingOnSignal(temporary, async () => {
    try {
      await writeNewFile(temporary, content, mode);
      await rename(temporary, target);
    } finally {
      rmSync(temporary, { force: true });
    }
  });
}

/**
 * Writes a file beside `path` and renames it into place, so that a failed or interrupted run leaves
 * the old file whole. A link is followed and permissions are kept. A pipe or device is written directly.
 */
export async function writeFileAtomic(path: string, content: Content): Promise<void> {
  try {
    const existing = await stat(path).catch(() => undefined);
    if (!existing || existing.isFile()) await replace(await destination(path), content, existing?.mode);
    else await writeFile(path, content);
  } catch (error) {
    // Other errors come from whatever produces the content.
    throw (error as NodeJS.ErrnoException).syscall === undefined ? error : cannotWrite(path, error);
  }
}
