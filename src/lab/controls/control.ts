// What every generated control has in common.
import { html } from "../dom.js";
import type { Gesture } from "../store.js";
import { capitalised, wordsOf } from "./problem.js";

export interface Control<Value = unknown> {
  element: HTMLElement;
  /** Shows a value without rebuilding anything, so a drag and the focus carry on. */
  show(value: Value): void;
}

/** Asks for a new value. Throws if it is refused; otherwise `show` is called with it before this returns. */
export type Propose<Value = unknown> = (value: Value, gesture?: Gesture) => void;

/** What to call a setting. */
export interface Caption {
  /** Beside the control: "Octaves". */
  label: string;
  /** For a screen reader, with the groups that it is in: "Warp octaves". */
  name: string;
  help: string;
}

/** `key` is a setting's name in camelCase, and `group` the `name` of the group around it. */
export function captionOf(key: string, help: string, group?: string): Caption {
  const words = wordsOf(key);
  const label = capitalised(words);
  return { label, name: group ? `${group} ${words}` : label, help };
}

let lastId = 0;

/** A line of the panel, with `problem` under it. The label names the first of `inputs`. */
export function row(
  { label, name, help }: Caption,
  inputs: HTMLElement[],
  problem: HTMLElement,
): HTMLElement {
  const [input] = inputs;
  input.id = `control-${++lastId}`;
  input.ariaLabel ??= name;
  input.setAttribute("aria-description", help);
  return html(
    "div",
    { class: "row", title: help },
    html("label", { for: input.id }, label),
    html("div", { class: "inputs" }, ...inputs),
    problem,
  );
}

export function textInput(attributes: Record<string, string> = {}): HTMLInputElement {
  return html("input", { autocomplete: "off", autocapitalize: "off", spellcheck: "false", ...attributes });
}
