// A curve's points as text, one "in out" to a line, beside a plot of them.
import { readNumber } from "../../recipes/tidy.js";
import { html, svg } from "../dom.js";
import { binding, type Caption, type Control, type Propose } from "./control.js";

type Point = [input: number, output: number];

/** Onto 0…100, with −1…1 always in view. */
function scaleFor(values: number[]): (value: number) => number {
  const [min, max] = [Math.min(-1, ...values), Math.max(1, ...values)];
  return (value) => (100 * (value - min)) / (max - min);
}

export function curveControl({ name, help }: Caption, propose: Propose): Control {
  const text = html("textarea", { "aria-label": `${name} points`, spellcheck: "false" });
  const axes = svg("path", { class: "axes" });
  const line = svg("polyline");
  const plot = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
    axes,
    line,
  );
  const { show, on } = binding(propose, (value) => {
    const points = value as Point[];
    const [across, up] = [0, 1].map((axis) => scaleFor(points.map((point) => point[axis])));
    text.value = points.map((point) => point.map((part) => String(part).padStart(6)).join(" ")).join("\n");
    axes.setAttribute("d", `M${across(0)} 0V100M0 ${100 - up(0)}H100`);
    line.setAttribute(
      "points",
      points.map(([input, output]) => `${across(input)},${100 - up(output)}`).join(" "),
    );
  });
  on(text, "change", () => {
    const lines = text.value.trim().split(/\s*\n\s*/);
    return lines.map((words) => words.split(/,?\s+/).map((word) => readNumber(word, name)));
  });
  return { element: html("div", { class: "curve", title: help }, plot, text), show };
}
