// The script that each worker runs, in Node and in browsers.
import { type AnyNoise, fillAny } from "../worlds/any-noise.js";
import { createGenerator } from "../worlds/create.js";
import { resolveWorld } from "../worlds/kinds.js";
import { nodeThreads, type Reply, type Task, transferList } from "./messages.js";

const parent = nodeThreads()?.parentPort;

let latest: { settings: string; noise: AnyNoise } | undefined;

function reply(message: Reply, transfer: ArrayBuffer[]): void {
  if (parent) parent.postMessage(message, transfer);
  else postMessage(message, { transfer });
}

function perform({ settings, out, region, options }: Task): void {
  try {
    if (latest?.settings !== settings)
      latest = { settings, noise: createGenerator(resolveWorld(JSON.parse(settings))) };
    fillAny(latest.noise, out, region, options);
    reply({ out }, transferList(out));
  } catch (error) {
    reply({ error }, []);
  }
}

if (parent) parent.on("message", perform);
else addEventListener("message", (event) => perform(event.data));
