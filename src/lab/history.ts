// Keeps the address bar and the store in step.
import { readLink, writeLink } from "./link.js";
import { reportProblem } from "./notice.js";
import type { Choices, Store } from "./store.js";

/** Browsers refuse a page that rewrites its URL at the pace of a slider. */
const SETTLE_MS = 350;

let pending: number | undefined;

/** Brings the URL up to date at once. */
export function saveLink(store: Store): void {
  clearTimeout(pending);
  history.replaceState(null, "", writeLink(store.state));
}

/** For a change that discards work: the Back button undoes it. */
export function undoably(store: Store, changes: Partial<Choices>): void {
  saveLink(store);
  store.set(changes);
  history.pushState(null, "", writeLink(store.state));
}

export function followLinks(store: Store): void {
  function follow(): void {
    try {
      if (location.hash) store.set(readLink(location.hash));
    } catch (error) {
      reportProblem(error);
    }
    // A bad link stays in the address bar, where it can be mended.
    clearTimeout(pending);
  }

  store.watch(["world", "view", "palette", "seaLevel"], () => {
    clearTimeout(pending);
    pending = window.setTimeout(() => saveLink(store), SETTLE_MS);
  });
  follow();
  // Unlike hashchange, this comes in the same task as the new URL, so no pending save can overwrite that.
  addEventListener("popstate", follow);
}
