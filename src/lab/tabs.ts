// The page's views, as ARIA tabs. Each is loaded when it is first opened.
import { byId } from "./dom.js";
import { reporting } from "./notice.js";

/** Told whether its view can be seen: it is the open one, in a browser tab that is not hidden. */
export type OnVisibility = (visible: boolean) => void;

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** `loaders` has an entry for each view that is not ready from the start. */
export function startTabs(loaders: Record<string, () => Promise<OnVisibility>>): void {
  const tabs = [...byId("tabs").querySelectorAll("button")];
  const viewOf = (tab: HTMLElement): string => tab.getAttribute("aria-controls") as string;
  const loaded = new Map<string, Promise<OnVisibility>>();

  const announce = reporting(async () => {
    for (const [view, listener] of loaded) (await listener)(!byId(view).hidden && !document.hidden);
  });

  function open(chosen: HTMLElement): void {
    for (const tab of tabs) {
      tab.ariaSelected = String(tab === chosen);
      tab.tabIndex = tab === chosen ? 0 : -1;
      byId(viewOf(tab)).hidden = tab !== chosen;
    }
    const view = viewOf(chosen);
    document.body.dataset.view = view;
    if (view in loaders && !loaded.has(view)) loaded.set(view, loaders[view]());
    chosen.focus();
    announce();
  }

  for (const [index, tab] of tabs.entries()) {
    tab.addEventListener("click", () => open(tab));
    tab.addEventListener("keydown", ({ key }) => {
      if (key in ARROWS) open(tabs[(index + ARROWS[key] + tabs.length) % tabs.length]);
    });
  }
  document.addEventListener("visibilitychange", announce);
}
