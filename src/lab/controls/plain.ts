// Controls for choices, names, seeds and periods.

import { readNumber } from "../../recipes/tidy.js";
import type { ChoiceSetting, Setting } from "../../settings/description.js";
import { html, iconButton } from "../dom.js";
import { binding, type Caption, type Control, type Propose, row, textInput } from "./control.js";

const RANDOM_SEEDS = 100_000;

export function choiceControl({ values }: ChoiceSetting, caption: Caption, propose: Propose): Control {
  const select = html("select", {}, ...values.map((value) => html("option", {}, value)));
  const { show, on } = binding(propose, (value) => {
    select.value = value as string;
  });
  on(select, "change", () => select.value);
  return { element: row(caption, select), show };
}

export function nameControl(caption: Caption, propose: Propose): Control {
  const input = textInput();
  const { show, on } = binding(propose, (value) => {
    input.value = value as string;
  });
  on(input, "change", () => input.value);
  return { element: row(caption, input), show };
}

export function seedControl(setting: Setting, caption: Caption, propose: Propose): Control {
  const input = textInput();
  const dice = iconButton("dice", `Random ${caption.name.toLowerCase()}`, () =>
    propose(Math.floor(Math.random() * RANDOM_SEEDS)),
  );
  const { show, on } = binding(propose, (value) => {
    // Writing the same text again would move the caret and end an input method's composition.
    if (input.value.normalize("NFC") !== String(value)) input.value = String(value);
  });
  // Any text is a seed, so the map follows each key. FastNoiseLite's int32 is not one until it is typed out.
  if (setting.kind === "seed") on(input, "input", () => input.value);
  else on(input, "change", () => readNumber(input.value, caption.name));
  return { element: row(caption, input, dice), show };
}

/** The periods along x and y. One along z, which a map cannot show, is kept as it is. */
export function wrapControl(caption: Caption, propose: Propose): Control {
  const inputs = ["x", "y"].map((axis) =>
    textInput({
      inputmode: "numeric",
      placeholder: `${axis} endless`,
      "aria-label": `${caption.name} ${axis}`,
    }),
  );
  let depth: number[] = [];
  const { show, on } = binding(propose, (value = []) => {
    const periods = value as number[];
    for (const [axis, input] of inputs.entries()) input.value = String(periods[axis] || "");
    depth = periods.slice(inputs.length);
  });
  function read(): unknown {
    const periods = [...inputs.map(({ value }) => readNumber(value.trim() || "0", caption.name)), ...depth];
    return periods.some((period) => period !== 0) ? periods : undefined;
  }
  for (const input of inputs) on(input, "change", read);
  return { element: row(caption, inputs[0], inputs[1]), show };
}
