// The list of a world's fields, each with a picture, its range and its value under the pointer.
import { oneOf } from "../../recipes/any-noise.js";
import { byId, contextOf, html, iconButton, onClick } from "../dom.js";
import { grouped, spanText } from "../format.js";
import { AFTER_MAP_MS, restartable, type Steps } from "../job.js";
import { sampleAt } from "../map/scene.js";
import { drawThumbnail, thumbnail } from "../map/thumbnail.js";
import { clamp } from "../map/viewport.js";
import { reporting } from "../notice.js";
import type { State } from "../state.js";
import type { Store } from "../store.js";
import { own } from "../world/records.js";
import { addField, moveField, removeField, useInFormula } from "./edit-fields.js";
import { addTools, fitRows } from "./list.js";

const THUMBNAIL = { width: 72, height: 52 };
/** How much of the map a thumbnail shows, in CSS pixels. */
const THUMBNAIL_SPAN = 640;
const NEW_NOISE = { wavelength: 100, octaves: 3 };

interface Row {
  element: HTMLElement;
  show(state: State): void;
  draw(state: State): void;
  read(state: State): void;
}

function createRow(store: Store, index: number): Row {
  const nameIn = ({ built }: State): string => built.fields[index];
  const canvas = thumbnail(THUMBNAIL.width, THUMBNAIL.height);
  const [label, range, value] = [html("span"), html("small"), html("span", { class: "value" })];
  const pick = html("button", { type: "button", class: "pick" }, canvas, html("div", {}, label, range));
  pick.addEventListener("click", () => {
    const field = nameIn(store.state);
    if (field !== store.state.field) store.set({ field, selected: 0, solo: false });
  });
  const pin = iconButton("pin", "Keep on the map while others are edited", () => {
    const name = nameIn(store.state);
    store.set({ pinned: store.state.pinned === name ? undefined : name, solo: false });
  });
  const element = html("li", {}, pick, value, pin);

  return {
    element,
    show(state) {
      const name = nameIn(state);
      const isUnfinished = own(state.drafts, name) !== undefined;
      if (label.textContent !== name) contextOf(canvas).reset();
      label.textContent = name;
      pick.ariaLabel = isUnfinished ? `${name}, unfinished` : name;
      pick.ariaPressed = String(name === state.field);
      pin.ariaLabel = `Pin ${name}`;
      pin.ariaPressed = String(name === state.pinned);
      element.classList.toggle("unfinished", isUnfinished);
    },
    draw(state) {
      const subject = state.built.subjectOf(nameIn(state));
      range.textContent = spanText(subject.noise);
      pick.setAttribute("aria-description", range.textContent);
      drawThumbnail(
        canvas,
        subject,
        subject.categories ? "flat" : "grey",
        THUMBNAIL_SPAN * state.view.scale,
        state.view,
      );
    },
    read(state) {
      const { noise, dimensions, categories } = state.built.subjectOf(nameIn(state));
      const { pointer, view } = state;
      // Over a map, a field that needs z is read at the z of the slices.
      const z = pointer?.[2] ?? (dimensions.includes(2) ? undefined : Math.round(view.z));
      const sample = pointer && sampleAt(noise, [pointer[0], pointer[1], z]) / oneOf(noise);
      value.textContent = sample === undefined ? "" : grouped(sample, categories ? undefined : 3);
    },
  };
}

export function startFields(store: Store): void {
  const list = byId("fields");
  const rows: Row[] = [];

  /** A world may have a thousand fields, so only those that are scrolled into view are computed. */
  function* forRowsInView(work: "draw" | "read"): Steps {
    const { top, bottom } = list.getBoundingClientRect();
    const inView = rows.filter(({ element }) => {
      const box = element.getBoundingClientRect();
      return box.bottom > top && box.top < bottom;
    });
    for (const row of inView) {
      row[work](store.state);
      yield;
    }
  }
  const draw = restartable(list, function* (): Steps {
    yield AFTER_MAP_MS;
    yield* forRowsInView("draw");
  });
  const read = restartable(byId("fields-section"), () => forRowsInView("read"));

  store.watch(["built", "field", "pinned", "drafts"], (state) => {
    const { kind } = state.world;
    byId("fields-section").hidden = kind !== "world";
    byId("use-in-formula").hidden = kind !== "noise" && kind !== "stack";
    fitRows(list, rows, kind === "world" ? state.built.fields.length : 0, (index) => createRow(store, index));
    for (const row of rows) row.show(state);
  });
  store.watch(["field", "revision"], ({ built, field }) => {
    const row = rows[built.fields.indexOf(field)]?.element;
    // Unlike scrollIntoView, this leaves the page where it is.
    if (row)
      list.scrollTop = clamp(
        list.scrollTop,
        row.offsetTop + row.offsetHeight - list.clientHeight,
        row.offsetTop,
      );
  });
  store.watch(["built", "view", "tab"], draw);
  store.watch(["built", "pointer"], read);
  for (const job of [draw, read]) list.addEventListener("scroll", job);

  const place = ({ built, field }: State): number => built.fields.indexOf(field);
  const last = ({ built }: State): number => built.fields.length - 1;
  addTools(store, byId("field-tools"), [
    {
      symbol: "up",
      label: "Move field up",
      act: () => moveField(store, -1),
      applies: (state) => place(state) > 0,
    },
    {
      symbol: "down",
      label: "Move field down",
      act: () => moveField(store, 1),
      applies: (state) => place(state) < last(state),
    },
    {
      symbol: "remove",
      label: "Remove field",
      act: () => removeField(store),
      applies: (state) => last(state) > 0,
    },
  ]);
  onClick(
    "add-noise",
    reporting(() => addField(store, "noise", NEW_NOISE)),
  );
  onClick(
    "add-formula",
    reporting(() => addField(store, "formula", store.state.field)),
  );
  onClick(
    "use-in-formula",
    reporting(() => useInFormula(store)),
  );
}
