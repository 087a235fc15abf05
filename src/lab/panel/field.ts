// The controls of the selected field: its name, its value if it is a number, and its colours.
import { tileColors } from "../../q8/colors.js";
import { oneOf } from "../../recipes/any-noise.js";
import type { NumberSetting } from "../../settings/description.js";
import { coloursControl } from "../controls/colours.js";
import { type Control, captionOf, type Propose } from "../controls/control.js";
import { optional } from "../controls/group.js";
import { numberControl } from "../controls/number.js";
import { nameControl } from "../controls/plain.js";
import { html } from "../dom.js";
import { clamp } from "../map/viewport.js";
import type { State } from "../state.js";
import type { Store } from "../store.js";
import { formulaSettings, withColours } from "../world/fields.js";
import { own } from "../world/records.js";
import { shelfKey } from "../world/shelf.js";
import { renameField, typeFormula } from "./edit-fields.js";
import { keepControl } from "./keep.js";

const MOST_NEW_COLOURS = 16;

function newColours({ built, field }: State): string[] {
  const { noise, range } = built.subjectOf(field);
  const count = clamp(Math.floor(range[1] / oneOf(noise)) + 1, 2, MOST_NEW_COLOURS);
  return tileColors(count).map(
    (color) => `#${color.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`,
  );
}

function coloursSwitch(store: Store): Control {
  function toggled(colours: unknown): unknown {
    const { shelf, field } = store.state;
    const key = shelfKey([field, "", "colours"]);
    if (!colours) return shelf[key] ?? newColours(store.state);
    store.set({ shelf: { ...shelf, [key]: colours } });
    return undefined;
  }
  const propose: Propose = (colours, gesture) =>
    store.edit(
      { world: withColours(store.state.world, store.state.field, colours as string[] | undefined) },
      gesture,
    );
  const caption = captionOf("colours", "Draws the whole values 0, 1, 2 and so on as categories", "Field");
  return optional(caption, coloursControl(propose), toggled, propose);
}

/** The slider is for tuning, so it spans the powers of ten around the value that it was built for. */
function valueControl(store: Store, value: number): Control {
  const reach = 10 ** Math.ceil(Math.log10(2 * Math.abs(value) || 1));
  const setting: NumberSetting = {
    kind: "number",
    min: value > 0 ? 0 : -reach,
    max: reach,
    help: "A constant",
  };
  return numberControl(setting, captionOf("value", setting.help, "Field"), (given = 0, gesture) =>
    typeFormula(store, String(given), gesture),
  );
}

function constantOf({ world, field }: State): number | undefined {
  const settings = formulaSettings(world).fields[field];
  return typeof settings === "number" ? settings : undefined;
}

function fieldControl(store: Store): Control<State> {
  const name = nameControl(
    captionOf("name", "Formulas that use the field follow a new name", "Field"),
    (to) => renameField(store, (to as string).trim()),
  );
  const constant = constantOf(store.state);
  const value = constant === undefined ? undefined : valueControl(store, constant);
  const colours = coloursSwitch(store);
  return {
    element: html("div", {}, name.element, value?.element ?? "", colours.element),
    show(state) {
      name.show(state.field);
      value?.show(constantOf(state));
      colours.show(own(formulaSettings(state.world).colours, state.field));
    },
  };
}

export function startField(store: Store): void {
  // By the field's place, so that the box keeps the focus over a new name.
  const keyOf = (state: State): unknown[] | false =>
    state.world.kind === "world" && [
      state.built.fields.indexOf(state.field),
      constantOf(state) === undefined,
    ];
  keepControl(store, "field-controls", keyOf, fieldControl, (state) => state);
}
