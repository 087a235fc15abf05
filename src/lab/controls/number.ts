// A slider over a setting's usual range, and a box for any value that it allows.

import { readNumber } from "../../recipes/tidy.js";
import type { NumberSetting } from "../../settings/description.js";
import { html } from "../dom.js";
import { rounded } from "../format.js";
import { binding, type Caption, type Control, type Propose, row, textInput } from "./control.js";

/** A range whose ends are this far apart gets equal travel for each doubling. */
const LOGARITHMIC_RATIO = 100;
const STOPS_PER_DOUBLING = 16;

interface Track {
  min: number;
  max: number;
  step: number;
  toPosition(value: number): number;
  toValue(position: number): number;
}

function trackOf(setting: NumberSetting): Track {
  const [min, max] = setting.usual ?? [setting.min, setting.max];
  if (min > 0 && max / min >= LOGARITHMIC_RATIO) {
    const toValue = (position: number): number => rounded(2 ** position);
    return {
      min: Math.log2(min),
      max: Math.log2(max),
      step: 1 / STOPS_PER_DOUBLING,
      toPosition: Math.log2,
      toValue,
    };
  }
  const step = setting.kind === "integer" ? 1 : 10 ** Math.floor(Math.log10(max - min) - 2);
  return { min, max, step, toPosition: Number, toValue: Number };
}

export function numberControl(setting: NumberSetting, caption: Caption, propose: Propose): Control {
  const { min, max, step, toPosition, toValue } = trackOf(setting);
  const slider = html("input", { type: "range", min, max, step });
  const box = textInput({ class: "number", "aria-label": `${caption.name}, exactly`, placeholder: "auto" });
  const { show, on } = binding(propose, (value) => {
    box.value = String(value ?? "");
    slider.value = String(value === undefined ? min : toPosition(value as number));
    slider.ariaValueText = box.value || box.placeholder;
    slider.style.setProperty("--filled", String((slider.valueAsNumber - min) / (max - min)));
  });
  on(slider, "input", () => toValue(slider.valueAsNumber));
  // An empty box asks for the default.
  on(box, "change", () => (box.value.trim() ? readNumber(box.value, caption.name) : undefined));
  return { element: row(caption, slider, box), show };
}
