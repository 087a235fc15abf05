// Holds the state, and the steps that led to it. Every part of the page reads from here and writes to here.
import { type Choices, derive, type Opening, type State } from "./state.js";
import { isSame } from "./world/same.js";

/** Edits in a row that carry the same one of these, such as the moves of one drag, are a single step. */
export type Gesture = object;

/** The choices that an edit replaced. Going back restores these and keeps the rest, such as the selection. */
type Step = Partial<Choices>;

/** A change to anything else is a way of looking, and no step. */
const WORK = ["world", "drafts", "otherPath", "seaLevels"] as const;
const MAX_STEPS = 1000;

function pick(state: Choices, like: Step): Step {
  return Object.fromEntries(Object.keys(like).map((key) => [key, state[key as keyof Choices]]));
}

export class Store {
  #state: State;
  #gesture?: Gesture;
  readonly #steps = { undo: [] as Step[], redo: [] as Step[] };
  readonly #watchers: { keys: (keyof State)[]; listener: (state: State) => void }[] = [];

  constructor(choices: Opening & Partial<Choices>) {
    this.#state = derive({ tab: "terrain", revision: Math.random(), ...choices });
  }

  get state(): State {
    return this.#state;
  }

  /** Calls `listener` now, and whenever one of `keys` changes. */
  watch(keys: (keyof State)[], listener: (state: State) => void): void {
    this.#watchers.push({ keys, listener });
    listener(this.#state);
  }

  #show(after: State): void {
    const before = this.#state;
    this.#state = after;
    for (const { keys, listener } of this.#watchers) {
      if (keys.some((key) => after[key] !== before[key])) listener(this.#state);
    }
  }

  /** For a change that is no work, such as a pan or a selection. */
  set(changes: Partial<Choices>): void {
    this.#show(derive({ ...this.#state, ...changes }, this.#state));
  }

  /** A step that can be undone. Throws, and changes nothing, if the library refuses the world. */
  edit(changes: Partial<Opening>, gesture?: Gesture): void {
    const before = this.#state;
    if (WORK.every((key) => !(key in changes) || isSame(changes[key], before[key]))) {
      this.set({ ...changes, world: before.world });
      return;
    }
    const continues = gesture !== undefined && gesture === this.#gesture;
    const step = { ...changes, revision: continues ? before.revision : Math.random() };
    const after = derive({ ...before, ...step }, before);
    const { undo, redo } = this.#steps;
    undo.push({ ...pick(before, step), ...(continues && undo.pop()) });
    if (undo.length > MAX_STEPS) undo.shift();
    redo.length = 0;
    this.#gesture = gesture;
    this.#show(after);
  }

  /** The revision that Undo or Redo leads to, or undefined where there is no step to take. */
  revisionAfter(way: "undo" | "redo"): number | undefined {
    return this.#steps[way].at(-1)?.revision;
  }

  travel(way: "undo" | "redo"): void {
    const step = this.#steps[way].pop();
    if (!step) return;
    this.#steps[way === "undo" ? "redo" : "undo"].push(pick(this.#state, step));
    this.#gesture = undefined;
    this.set(step);
  }
}
