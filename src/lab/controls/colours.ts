// A well for the colour of each category.
import { html, iconButton } from "../dom.js";
import { fitRows } from "../panel/list.js";
import { Binding, gesturesOn } from "./binding.js";
import type { Control, Propose } from "./control.js";

const NEW_COLOUR = "#b0b0b0";

export function coloursControl(propose: Propose): Control {
  let colours: string[] = [];
  const host = html("span");
  const wells: { element: HTMLInputElement }[] = [];
  const binding = new Binding(propose, (value) => {
    colours = value as string[];
    fitRows(host, wells, colours.length, createWell);
    // A well takes only six digits.
    for (const [i, colour] of colours.entries())
      wells[i].element.value = colour.replace(/^#(.)(.)(.)$/, "#$1$1$2$2$3$3");
  });
  const gesture = gesturesOn(host);

  function createWell(index: number): { element: HTMLInputElement } {
    const element = html("input", { type: "color", "aria-label": `Colour of ${index}`, title: index });
    element.addEventListener("input", () => binding.ask(() => colours.with(index, element.value), gesture()));
    return { element };
  }

  const fewer = iconButton("minus", "Remove the last colour", () => binding.ask(() => colours.slice(0, -1)));
  const more = iconButton("plus", "Add a colour", () => binding.ask(() => [...colours, NEW_COLOUR]));
  return {
    element: html("div", { class: "colours" }, host, fewer, more, binding.problem),
    show: binding.show,
  };
}
