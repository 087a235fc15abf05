// Builds the C peer, and plays a match on loopback between JS, wasm and C. Exits 1 on a desync.
// Usage: npx tsx examples/lockstep/run.ts [--ticks 10000] [--fault c@321]
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { createStack } from "fixnoise";
import { Relay } from "./relay.js";

const here = (file: string): string => fileURLToPath(new URL(file, import.meta.url));
const WORLD = here("world.json");

const { ticks = "10000", fault = "" } = parseArgs({
  options: { ticks: { type: "string" }, fault: { type: "string" } },
}).values;
if (!/^[1-9]\d{0,8}$/.test(ticks) || !/^((js|wasm|c)@\d{1,9})?$/.test(fault)) {
  console.error(
    "--ticks is 1 to 999999999. --fault flips one bit of a peer's state: js@TICK, wasm@TICK or c@TICK.",
  );
  process.exit(2);
}

function faultTick(name: string): string {
  return fault.startsWith(`${name}@`) ? fault.slice(name.length + 1) : "-1";
}

const settings = JSON.parse(readFileSync(WORLD, "utf8"));
const relay = new Relay(createStack(settings).fingerprint);
const folder = mkdtempSync(join(tmpdir(), "lockstep-"));
try {
  execFileSync(process.execPath, [...process.execArgv, here("build.ts"), folder], { stdio: "inherit" });
  const port = String(await relay.open());
  const otherWorld = join(folder, "other.json");
  writeFileSync(otherWorld, JSON.stringify({ ...settings, seed: "another" }));
  const typeScriptPeer = [process.execPath, ...process.execArgv, here("peer.ts"), port];
  const commands = [
    [...typeScriptPeer, "js", otherWorld, "-1"],
    [...typeScriptPeer, "js", WORLD, faultTick("js")],
    [...typeScriptPeer, "wasm", WORLD, faultTick("wasm")],
    [join(folder, "peer"), port, faultTick("c")],
  ];

  const exits: Promise<unknown>[] = [];
  for (const [command, ...args] of commands) {
    const exit = once(spawn(command, args, { stdio: "inherit" }), "exit");
    const crash = exit.then(([status]) =>
      status === 0 ? new Promise(() => {}) : Promise.reject(new Error("a peer crashed")),
    );
    await Promise.race([relay.admit(), crash]);
    exits.push(exit);
  }
  const { agreed, tick, checksums } = await relay.play(Number(ticks));
  await Promise.all(exits);

  const values = Object.entries(checksums).map(
    ([name, crc]) => `${name} ${crc.toString(16).padStart(8, "0")}`,
  );
  console.log(`${agreed ? `Agreed for ${tick + 1} ticks` : `DESYNC at tick ${tick}`}: ${values.join(", ")}`);
  process.exitCode = agreed ? 0 : 1;
} finally {
  relay.close();
  rmSync(folder, { recursive: true });
}
