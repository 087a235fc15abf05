// What the page shows: the choices that a user makes, and what follows from them.
import type { Recipe } from "../recipes/recipe.js";
import type { Camera } from "./lit/camera.js";
import type { Mode, Position } from "./map/cut.js";
import type { Palette } from "./map/scene.js";
import type { Place } from "./map/viewport.js";
import { homeOf } from "./world/home.js";
import { isStack, layersOf, soloWorld } from "./world/layers.js";
import { type Part, partOf } from "./world/part.js";
import type { Shelf } from "./world/shelf.js";
import { noiseSubject, type Subject, subjectOf } from "./world/subject.js";

export const TABS = ["terrain", "smoke", "verify"] as const;
export type Tab = (typeof TABS)[number];

/** The part of the state that can be set. */
export interface Choices {
  world: Recipe;
  /** The world that waits on the other side of the switch between fixed point and FastNoiseLite. */
  otherPath: Recipe | undefined;
  /** The values of settings that are switched off. */
  shelf: Shelf;
  /** The layer that the controls and the octave strip are about. */
  selected: number;
  /** The map shows the selected layer alone. */
  solo: boolean;
  view: Place;
  camera: Camera;
  mode: Mode;
  palette: Palette;
  /** Where 1 is 1.0. Undefined leaves it to the world's range. */
  seaLevel: number | undefined;
  tab: Tab;
  /** The sample that is being read. */
  pointer?: Position;
  /** Names the work as it stands after one step. Undo brings back the name with the work. */
  revision: number;
}

export interface State extends Choices {
  whole: Subject;
  part: Part;
  /** What is on the map: `whole`, or the solo layer. */
  shown: Subject;
}

/** Throws if the library refuses the world. */
export function derive(choices: Choices, before?: State): State {
  const { world } = choices;
  const isSameWorld = world === before?.world;
  const whole = isSameWorld ? before.whole : subjectOf(world);
  const part = isSameWorld ? before.part : partOf(world);
  const selected = Math.min(choices.selected, layersOf(part.recipe).length - 1);
  const solo = choices.solo && isStack(part.recipe);
  const soloStands = before?.solo && part === before.part && selected === before.selected;
  const shown = !solo
    ? whole
    : soloStands
      ? before.shown
      : noiseSubject(part.generate(soloWorld(part.recipe, selected)));
  return { ...choices, selected, solo, whole, part, shown };
}

export type Opening = Omit<Choices, "tab" | "pointer" | "revision">;

/** The choices with which a world is first seen. */
export function opening(world: Recipe): Opening {
  return {
    world,
    otherPath: undefined,
    shelf: {},
    selected: 0,
    solo: false,
    ...homeOf(subjectOf(world)),
    mode: "map",
    palette: "shaded",
    seaLevel: undefined,
  };
}
