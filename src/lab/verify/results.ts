// One card for each target: its CRCs, each above the pinned one.
import { formatCrc, type Row, SUITES } from "../../gate/core.js";
import { counted, type SuiteResult } from "../../gate/report.js";
import { html } from "../dom.js";

function suiteEntry({ suite, cases, partial, crc, pinned }: SuiteResult): HTMLElement {
  const count = partial ? `${cases} of its cases` : counted(cases, "case");
  const entry = html(
    "div",
    { "data-status": crc === pinned ? "pass" : "mismatch" },
    html("dt", {}, `${SUITES[suite].title} · ${count}`),
    html("dd", {}, formatCrc(suite, crc), html("small", {}, " here")),
    html("dd", {}, formatCrc(suite, pinned), html("small", {}, " pinned")),
  );
  // A suite keeps its column from card to card, so that equal CRCs stand above each other.
  entry.style.setProperty("--column", String(Object.keys(SUITES).indexOf(suite) + 1));
  return entry;
}

function card(target: string, status: string, detail: string, ...rest: HTMLElement[]): HTMLElement {
  const title = html("h3", {}, `${target} `, html("span", { class: "status" }, status));
  return html("li", { "data-status": status }, html("div", {}, title, html("p", {}, detail)), ...rest);
}

export function pendingCard(target: string, status: "not run yet" | "waiting" | "running…"): HTMLElement {
  return card(target, status, "");
}

export function resultCard({ target, status, ranOn = "", reason, suites, mismatches }: Row): HTMLElement {
  const body = reason ? html("p", {}, reason) : html("dl", {}, ...suites.map(suiteEntry));
  const problems = mismatches
    .slice(0, 1)
    .map((mismatch) => html("p", { class: "problem" }, `${mismatch.case}: ${mismatch.message}`));
  return card(target, status, ranOn, body, ...problems);
}
