// The one place where the page speaks up.
import { byId } from "./dom.js";

/** Long enough to read a confirmation. A problem stays until it is dismissed or overtaken. */
const CONFIRMATION_MS = 3000;

let timer: number | undefined;

function show(kind: "confirmation" | "problem" | "none", text: string): void {
  clearTimeout(timer);
  byId("notice").dataset.kind = kind;
  byId("notice-text").textContent = text;
}

export function clearNotice(): void {
  show("none", "");
}

export function confirmDone(text: string): void {
  show("confirmation", text);
  timer = window.setTimeout(clearNotice, CONFIRMATION_MS);
}

export function reportProblem(error: unknown): void {
  show("problem", error instanceof Error ? error.message : String(error));
}

/** `action` as an event listener whose failure is shown to the user. */
export function reporting<Args extends unknown[]>(
  action: (...args: Args) => unknown,
): (...args: Args) => Promise<void> {
  return async (...args) => {
    try {
      await action(...args);
    } catch (error) {
      reportProblem(error);
    }
  };
}
