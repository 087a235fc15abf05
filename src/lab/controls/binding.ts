// Wires a control's inputs to its value.
import type { Gesture } from "../store.js";
import { isSame } from "../world/same.js";
import type { Propose } from "./control.js";
import { causeOf, problemLine } from "./problem.js";

/** Returns a function that gives the gesture under way on `element`. A press of a button or key starts one. */
export function gesturesOn(element: Element): () => Gesture {
  let gesture = {};
  for (const type of ["pointerdown", "keydown", "focusout"]) {
    const start = (event: Event): void => {
      if (!(event as KeyboardEvent).repeat) gesture = {};
    };
    element.addEventListener(type, start, { capture: true });
  }
  return () => gesture;
}

export class Binding<Value = unknown> {
  readonly #propose: Propose<Value>;
  readonly #render: (value: Value) => void;
  readonly #problem = problemLine();
  #value!: Value;
  /** The boxes whose text is not in the world: it is being typed, or it was refused. */
  readonly #typed = new Set<HTMLElement>();

  /** `render` puts a value into the inputs. */
  constructor(propose: Propose<Value>, render: (value: Value) => void) {
    this.#propose = propose;
    this.#render = render;
  }

  /** Says why a value was refused, until it is mended. */
  get problem(): HTMLElement {
    return this.#problem.element;
  }

  #settle(): void {
    for (const box of this.#typed) {
      delete box.dataset.typed;
      box.ariaInvalid = null;
    }
    this.#typed.clear();
    this.#problem.show();
  }

  /** Typed text stays for as long as the value under it does. */
  readonly show = (value: Value): void => {
    if (this.#typed.size > 0 && isSame(value, this.#value)) return;
    this.#value = value;
    this.#settle();
    this.#render(value);
  };

  /** Proposes what `read` gives. If either throws, the cause is shown. Returns whether it was accepted. */
  ask(read: () => Value, gesture?: Gesture): boolean {
    let cause: string | undefined;
    try {
      this.#propose(read(), gesture);
      this.#settle();
    } catch (error) {
      cause = causeOf(error);
    }
    this.#problem.show(cause);
    if (this.#typed.size === 0) this.#render(this.#value);
    return cause === undefined;
  }

  onChange(input: HTMLElement, read: () => Value): void {
    input.addEventListener("change", () => this.ask(read));
  }

  /** Leaving the box enters its text, as does Enter on a single line. Escape gives the text up. */
  onText(box: HTMLInputElement | HTMLTextAreaElement, read: () => Value): void {
    const enter = (): void => {
      if (this.#typed.has(box) && !this.ask(read)) box.ariaInvalid = "true";
    };
    box.addEventListener("input", () => {
      this.#typed.add(box);
      box.dataset.typed = "";
    });
    box.addEventListener("blur", enter);
    (box as HTMLElement).addEventListener("keydown", ({ key, isComposing }) => {
      if (isComposing) return;
      if (key === "Enter" && box instanceof HTMLInputElement) enter();
      if (key !== "Escape") return;
      this.#settle();
      this.#render(this.#value);
    });
  }
}
