// What the terrain view shows. Every part of it reads from here and writes to here.
import type { AnyNoise } from "../recipes/any-noise.js";
import { generatorOf } from "../recipes/create.js";
import { type Recipe, resolveRecipe } from "../recipes/recipe.js";
import type { Palette } from "./map/scene.js";
import { homeView, type View } from "./map/viewport.js";
import { clearNotice, reportProblem } from "./notice.js";
import { isStack, layersOf, soloWorld } from "./world/layers.js";

/** The part of the state that can be set. */
export interface Choices {
  world: Recipe;
  /** The layer that the controls and the octave strip are about. */
  selected: number;
  /** The map shows the selected layer alone. */
  solo: boolean;
  view: View;
  palette: Palette;
  /** Where 1 is 1.0. Undefined leaves it to the world's range. */
  seaLevel: number | undefined;
}

export interface State extends Choices {
  /** The whole world's generator. */
  noise: AnyNoise;
  /** The generator on the map: `noise`, or the solo layer's. */
  shown: AnyNoise;
}

function derive(choices: Choices, before?: State): State {
  const { world } = choices;
  const noise = world === before?.world ? before.noise : generatorOf(world);
  const selected = Math.min(choices.selected, layersOf(world).length - 1);
  const solo = choices.solo && isStack(world);
  const soloStands = before?.solo && world === before.world && selected === before.selected;
  const shown = !solo ? noise : soloStands ? before.shown : generatorOf(soloWorld(world, selected));
  return { ...choices, selected, solo, noise, shown };
}

/** The choices with which a world is first seen. */
export function opening(world: Recipe): Omit<Choices, "palette"> {
  return { world, selected: 0, solo: false, view: homeView(generatorOf(world)), seaLevel: undefined };
}

export class Store {
  #state: State;
  readonly #watchers: { keys: (keyof State)[]; listener: (state: State) => void }[] = [];

  constructor(world: Recipe) {
    this.#state = derive({ ...opening(world), palette: "shaded" });
  }

  get state(): State {
    return this.#state;
  }

  /** Calls `listener` now, and whenever one of `keys` changes. */
  watch(keys: (keyof State)[], listener: (state: State) => void): void {
    this.#watchers.push({ keys, listener });
    listener(this.#state);
  }

  /** Throws, and changes nothing, if the library refuses the world. */
  set(changes: Partial<Choices>): void {
    const before = this.#state;
    const after = derive({ ...before, ...changes }, before);
    this.#state = after;
    if (changes.world) clearNotice();
    for (const { keys, listener } of this.#watchers) {
      if (keys.some((key) => after[key] !== before[key])) listener(this.#state);
    }
  }

  /** Takes new settings of the same kind. Bad ones give a message, and the world stays as it is. */
  edit(settings: object, changes: Partial<Choices> = {}): void {
    try {
      this.set({ ...changes, world: resolveRecipe(settings, this.#state.world.kind) });
    } catch (error) {
      reportProblem(error);
    }
  }
}
