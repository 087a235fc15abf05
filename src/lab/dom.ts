// Builds elements. Text only ever becomes a text node, so a seed or a name can never become markup.

type Attributes = Record<string, string | number>;
type Child = Node | string;

function fillIn<Built extends Element>(element: Built, attributes: Attributes, children: Child[]): Built {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fillIn(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return fillIn(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** An element of index.html. */
export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element as Found;
}

export function onClick(id: string, listener: () => unknown): void {
  byId(id).addEventListener("click", listener);
}

/** A button that shows one of index.html's symbols. */
export function iconButton(symbol: string, label: string, listener: () => void): HTMLButtonElement {
  const icon = svg("svg", { "aria-hidden": "true" }, svg("use", { href: `#icon-${symbol}` }));
  const button = html("button", { type: "button", class: "icon", "aria-label": label, title: label }, icon);
  button.addEventListener("click", listener);
  return button;
}

/**
 * A fieldset of radio buttons in index.html. The function returned marks one of them, and disables those
 * for which `whyNot` gives a reason.
 */
export function radioGroup<Value extends string>(
  id: string,
  onPick: (value: Value) => void,
): (value: Value, whyNot?: (value: Value) => string | undefined) => void {
  const group = byId(id);
  group.addEventListener("change", (event) => onPick((event.target as HTMLInputElement).value as Value));
  return (value, whyNot) => {
    for (const radio of group.querySelectorAll("input")) {
      const reason = whyNot?.(radio.value as Value);
      Object.assign(radio, { checked: radio.value === value, disabled: reason !== undefined });
      if (reason) radio.title = reason;
      else radio.removeAttribute("title");
    }
  };
}

/** Sets a canvas's size in pixels. Setting the size that it has would clear it. */
export function resize(canvas: HTMLCanvasElement, width: number, height: number): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return canvas.getContext("2d") as CanvasRenderingContext2D;
}
