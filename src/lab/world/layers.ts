// Any world as a list of layers, whichever kind it is. A lone noise counts as one layer.
import { isFloatKind, isStackKind } from "../../recipes/any-noise.js";
import { type Recipe, resolveRecipe } from "../../recipes/recipe.js";
import type { Layer } from "../../settings/layers.js";

/** Settings of any kind, as the generated controls see them. */
export type Settings = Record<string, unknown>;
export type AnyLayer = Layer<Settings, number | string>;

export function settingsOf(world: Recipe): Settings {
  return { ...world.settings };
}

export function isFloatWorld({ kind }: Recipe): boolean {
  return isFloatKind(kind);
}

export function isStack({ kind }: Recipe): boolean {
  return isStackKind(kind);
}

export function layersOf(world: Recipe): AnyLayer[] {
  const settings = settingsOf(world);
  return isStack(world) ? (settings.layers as AnyLayer[]) : [{ name: "noise", noise: settings }];
}

/** A stack of the same arithmetic as `world`. A lone noise hands its seed and wrap up to the stack. */
export function asStack(world: Recipe): Recipe {
  if (isStack(world)) return world;
  const { seed, wrap, ...noise } = settingsOf(world);
  const kind = isFloatWorld(world) ? "fastnoise stack" : "stack";
  return resolveRecipe({ seed, wrap, layers: [{ name: "base", noise }] }, kind);
}

/** The settings of `world` with one layer changed. Of a lone noise's layer, only `noise` counts. */
export function withLayer(world: Recipe, index: number, layer: AnyLayer): Settings {
  return isStack(world) ? { ...world.settings, layers: layersOf(world).with(index, layer) } : layer.noise;
}

/** One layer of a stack by itself. It keeps its pattern, which does not depend on the other layers. */
export function soloWorld(world: Recipe, index: number): Recipe {
  return resolveRecipe({ ...world.settings, layers: [layersOf(world)[index]] }, world.kind);
}

/** One layer's own pattern, with no curve, amplitude or mask, and with `changes` made to its noise. */
export function bareWorld(world: Recipe, index: number, changes: Settings = {}): Recipe {
  const { name, seed, noise } = layersOf(world)[index];
  const changed = { ...noise, ...changes };
  const settings = isStack(world) ? { ...world.settings, layers: [{ name, seed, noise: changed }] } : changed;
  return resolveRecipe(settings, world.kind);
}

/** "layer 3", or the next number that no layer has. */
export function unusedName(layers: AnyLayer[]): string {
  let number = layers.length + 1;
  while (layers.some(({ name }) => name === `layer ${number}`)) number++;
  return `layer ${number}`;
}
