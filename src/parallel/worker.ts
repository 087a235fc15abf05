// The script that each worker runs, in Node and in browsers.
import type { View } from "../integer/noise.js";
import { type AnyNoise, fillAny } from "../recipes/any-noise.js";
import { generatorOf } from "../recipes/create.js";
import type { Recipe } from "../recipes/recipe.js";
import { nodeThreads, type Reply, type Task, transferList } from "./messages.js";

const parent = nodeThreads()?.parentPort;

let latest: { recipe: string; noise: AnyNoise } | undefined;

function reply(message: Reply, transfer: ArrayBuffer[]): void {
  if (parent) parent.postMessage(message, transfer);
  else postMessage(message, { transfer });
}

function generatorFrom(recipe: Recipe & View): AnyNoise {
  return generatorOf(recipe, recipe);
}

function perform({ recipe, out, region, options }: Task): void {
  try {
    if (latest?.recipe !== recipe) latest = { recipe, noise: generatorFrom(JSON.parse(recipe)) };
    const began = performance.now();
    fillAny(latest.noise, out, region, options);
    reply({ out, milliseconds: performance.now() - began }, transferList(out));
  } catch (error) {
    reply({ error }, []);
  }
}

if (parent) parent.on("message", perform);
else addEventListener("message", (event) => perform(event.data));
