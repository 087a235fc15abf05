// What the lists of layers and of fields have in common.
import { iconButton } from "../dom.js";
import { reporting } from "../notice.js";
import type { State } from "../state.js";
import type { Store } from "../store.js";

export interface Tool {
  symbol: string;
  label: string;
  act(): void;
  applies?(state: State): boolean;
}

/** Buttons that keep the focus when they stop applying, as `disabled` ones would not. */
export function addTools(store: Store, host: HTMLElement, tools: Tool[]): void {
  for (const { symbol, label, act, applies = () => true } of tools) {
    const button = iconButton(
      symbol,
      label,
      reporting(() => applies(store.state) && act()),
    );
    store.watch(["part", "selected"], (state) => {
      button.ariaDisabled = String(!applies(state));
    });
    host.append(button);
  }
}

/** Adds or removes rows at the end. The others stay, and with them the focus. */
export function fitRows<Row extends { element: HTMLElement }>(
  host: HTMLElement,
  rows: Row[],
  count: number,
  create: (index: number) => Row,
): void {
  for (const { element } of rows.splice(count)) element.remove();
  while (rows.length < count) {
    const row = create(rows.length);
    rows.push(row);
    host.append(row.element);
  }
}
