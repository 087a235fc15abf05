// Programs and temporary folders that must not outlive this process, however it ends.
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import type { Socket } from "node:net";
import { onStopSignal } from "../../host/signals.js";

/** A running program's id, or a folder's path. */
type Leftover = number | string;

export const IS_WINDOWS = process.platform === "win32";

/**
 * A process that is killed outright runs no handler, but its pipes close. So a second one waits for that,
 * and then does what `tidyUp` does, with the last whole list that it was sent.
 */
const WATCHDOG = `
let list = [], rest = "";
process.stdin.setEncoding("utf8").on("data", (text) => {
  const lines = (rest + text).split("\\n");
  rest = lines.pop();
  if (lines.length > 0) list = JSON.parse(lines.pop());
}).on("close", () => {
  for (const each of list) try {
    if (typeof each === "string") require("node:fs").rmSync(each, { recursive: true, force: true, maxRetries: 9 });
    else if (${IS_WINDOWS}) require("node:child_process").spawnSync("taskkill", ["/t", "/f", "/pid", String(each)]);
    else process.kill(-each, "SIGKILL");
  } catch {}
});`;

/** Programs come first, so that none writes to a folder after its removal. */
let leftovers: Leftover[] = [];
let watchdog: ChildProcess | undefined;
let unwatch: (() => void) | undefined;

/** Kills a program with all that it started: a browser's renderers, or the real program behind a wrapper. */
export function killTree(pid: number): void {
  try {
    if (IS_WINDOWS) spawnSync("taskkill", ["/t", "/f", "/pid", String(pid)], { windowsHide: true });
    process.kill(IS_WINDOWS ? pid : -pid, "SIGKILL");
  } catch {
    // It has already gone.
  }
}

function tidyUp(): void {
  for (const each of leftovers) {
    if (typeof each === "number") killTree(each);
    else rmSync(each, { recursive: true, force: true, maxRetries: 5 });
  }
  update([]);
}

function startWatchdog(): ChildProcess {
  const child = spawn(process.execPath, [process.versions.deno ? "eval" : "-e", WATCHDOG], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
    env: { ...process.env, NODE_OPTIONS: "" },
    windowsHide: true,
  });
  // The gate works without it.
  for (const source of [child, child.stdin]) source.on("error", () => {});
  child.unref();
  (child.stdin as Partial<Socket>).unref?.();
  process.once("exit", () => {
    tidyUp();
    child.kill();
  });
  return child;
}

function update(list: Leftover[]): void {
  leftovers = list;
  watchdog ??= startWatchdog();
  watchdog.stdin?.write(`${JSON.stringify(list)}\n`);
  if (list.length > 0) unwatch ??= onStopSignal(tidyUp);
  else {
    unwatch?.();
    unwatch = undefined;
  }
}

/** Has a program killed, or a folder removed, if this process ends before the result is called. */
export function track(leftover: Leftover): () => void {
  update(typeof leftover === "number" ? [leftover, ...leftovers] : [...leftovers, leftover]);
  return () => update(leftovers.filter((each) => each !== leftover));
}
