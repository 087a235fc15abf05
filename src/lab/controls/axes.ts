// A number that may be one for each axis instead.
import type { NumberSetting } from "../../settings/description.js";
import { html } from "../dom.js";
import { Binding } from "./binding.js";
import { type Caption, type Control, type Propose, row } from "./control.js";
import { numberControl } from "./number.js";

export function axesControl(setting: NumberSetting, caption: Caption, propose: Propose): Control {
  let current: unknown;
  /** The last list, which comes back if the switch goes off and on with no edit between. */
  let axes: unknown[] = [];
  const whole = numberControl(setting, caption, propose);
  const parts = [..."xyz"].map((axis, i) =>
    numberControl(
      setting,
      { ...caption, label: `${caption.label} ${axis}`, name: `${caption.name} ${axis}` },
      (value, gesture) => propose(axes.with(i, value ?? axes[0]), gesture),
    ),
  );
  const toggle = html("input", { type: "checkbox" });
  const binding = new Binding(propose, (value) => {
    current = value;
    toggle.checked = whole.element.hidden = Array.isArray(value);
    if (Array.isArray(value)) axes = [value[0], value[1], value[2] ?? value[1]];
    else whole.show(value);
    for (const [i, part] of parts.entries()) {
      part.element.hidden = !toggle.checked;
      if (toggle.checked) part.show(axes[i]);
    }
  });
  binding.onChange(toggle, () => {
    if (!toggle.checked) return axes[0];
    return axes[0] === current ? axes : parts.map(() => current);
  });
  const perAxis = { label: "Per axis", name: `${caption.name} per axis`, help: "Stretches the noise" };
  const rows = [whole, ...parts].map(({ element }) => element);
  return { element: html("div", {}, ...rows, row(perAxis, [toggle], binding.problem)), show: binding.show };
}
