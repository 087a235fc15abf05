// What every generated control has in common.
import { html } from "../dom.js";
import { reportProblem } from "../notice.js";

export interface Control<Value = unknown> {
  element: HTMLElement;
  /** Shows a value without rebuilding anything, so a drag and the focus carry on. */
  show(value: Value): void;
}

/**
 * Asks for a new value. If it is accepted, `show` is called with it before this returns. So a control
 * shows its last value again after asking, and a refused one is put back.
 */
export type Propose<Value = unknown> = (value: Value) => void;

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
  const words = key.replace(/(?<=[a-z])[A-Z\d]/g, (first) => ` ${first.toLowerCase()}`);
  const label = words[0].toUpperCase() + words.slice(1);
  return { label, name: group ? `${group} ${words}` : label, help };
}

let lastId = 0;

/** A line of the panel. `input` is what the label names, and comes first. */
export function row({ label, name, help }: Caption, input: HTMLElement, ...others: Element[]): HTMLElement {
  input.id = `control-${++lastId}`;
  input.ariaLabel ??= name;
  input.setAttribute("aria-description", help);
  return html(
    "div",
    { class: "row", title: help },
    html("label", { for: input.id }, label),
    html("div", { class: "inputs" }, input, ...others),
  );
}

export function textInput(attributes: Record<string, string> = {}): HTMLInputElement {
  return html("input", { autocomplete: "off", autocapitalize: "off", spellcheck: "false", ...attributes });
}

/** Wires a control's inputs to its value. `read` may throw; `render` puts a value into the inputs. */
export function binding<Value>(
  propose: Propose<Value>,
  render: (value: Value) => void,
): { show(value: Value): void; on(input: HTMLElement, event: string, read: () => Value): void } {
  let current: Value;
  return {
    show(value) {
      current = value;
      render(value);
    },
    on(input, event, read) {
      input.addEventListener(event, () => {
        try {
          propose(read());
        } catch (error) {
          reportProblem(error);
        }
        render(current);
      });
    },
  };
}
