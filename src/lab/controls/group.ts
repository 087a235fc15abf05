// Turns a description of settings into controls. A setting that is added there appears here.
import type { GroupSetting, Setting } from "../../settings/description.js";
import { html } from "../dom.js";
import type { Settings } from "../world/layers.js";
import { binding, type Caption, type Control, captionOf, type Propose, row } from "./control.js";
import { curveControl } from "./curve.js";
import { numberControl } from "./number.js";
import { choiceControl, nameControl, seedControl, wrapControl } from "./plain.js";

export interface GroupOptions {
  /** Whether a setting gets a control. `setting` is its description. */
  offers(key: string, setting: Setting): boolean;
  /** The value with which an optional setting is switched on. `siblings` are the settings beside it. */
  starter(key: string, siblings: Settings): unknown;
  /** Goes before the name of each control, for a screen reader. */
  name?: string;
}

/** A switch for a setting that may be absent, and its own controls while it is not. */
function optional(caption: Caption, inner: Control, start: () => unknown, propose: Propose): Control {
  const toggle = html("input", { type: "checkbox" });
  const { show, on } = binding(propose, (value) => {
    toggle.checked = value !== undefined;
    inner.element.hidden = !toggle.checked;
    if (toggle.checked) inner.show(value);
  });
  on(toggle, "change", () => (toggle.checked ? start() : undefined));
  return { element: html("div", { class: "optional" }, row(caption, toggle), inner.element), show };
}

function controlFor(
  key: string,
  setting: Setting,
  options: GroupOptions,
  start: () => unknown,
  propose: Propose,
): Control {
  const caption = captionOf(key, setting.help, options.name);
  if (key === "seed") return seedControl(setting, caption, propose);
  switch (setting.kind) {
    case "number":
    case "integer":
      return numberControl(setting, caption, propose);
    case "choice":
      return choiceControl(setting, caption, propose);
    case "group":
      return optional(
        caption,
        groupControl(setting, { ...options, name: caption.name }, propose),
        start,
        propose,
      );
    case "list":
      if (setting.item.kind !== "list") return wrapControl(caption, propose);
      return optional(caption, curveControl(caption, propose), start, propose);
    default:
      return nameControl(caption, propose);
  }
}

/** The other way to give a setting: `frequency` for `wavelength`, and back. Each is 1 over the other. */
function reciprocalOf(key: string, { members }: GroupSetting): string | undefined {
  return members[key].alternative ?? Object.keys(members).find((other) => members[other].alternative === key);
}

export function groupControl(
  group: GroupSetting,
  options: GroupOptions,
  propose: Propose<Settings>,
): Control<Settings> {
  let current: Settings = {};
  const offered = Object.entries(group.members).filter(
    ([key, setting]) => setting.kind !== "version" && options.offers(key, setting),
  );
  const members = offered.map(([key, setting]) => {
    const reciprocal = reciprocalOf(key, group);
    const withdrawn = reciprocal ? { [reciprocal]: undefined } : {};
    const start = (): unknown => options.starter(key, current);
    const control = controlFor(key, setting, options, start, (value) =>
      propose({ ...current, ...withdrawn, [key]: value }),
    );
    return { key, when: setting.when, reciprocal, control };
  });
  return {
    element: html("div", { class: "group" }, ...members.map(({ control }) => control.element)),
    show(settings) {
      current = settings;
      for (const { key, when, reciprocal, control } of members) {
        control.element.hidden = when !== undefined && !when.slice(1).includes(settings[when[0]] as string);
        control.show(
          settings[key] ?? (reciprocal && Number((1 / Number(settings[reciprocal])).toPrecision(4))),
        );
      }
    },
  };
}
