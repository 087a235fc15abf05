const REDRAW_MILLISECONDS = 100;
const BAR_LENGTH = 24;
const CLEAR_LINE = "\r\x1b[K";

/** Overwrites one line of a terminal, on standard error; elsewhere says nothing. */
export function showStatus(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + text);
}

/** A bar on standard error, shown only on a terminal and only once a job has proved slow. */
export class Progress {
  #nextDraw = performance.now() + 2 * REDRAW_MILLISECONDS;
  #visible = false;

  /** `share` runs from 0 to 1. */
  update(share: number): void {
    if (performance.now() < this.#nextDraw) return;
    this.#nextDraw = performance.now() + REDRAW_MILLISECONDS;
    this.#visible = true;
    const bar = "#".repeat(share * BAR_LENGTH).padEnd(BAR_LENGTH, "-");
    showStatus(`[${bar}] ${Math.floor(share * 100)}%`);
  }

  clear(): void {
    if (this.#visible) showStatus("");
    this.#visible = false;
  }
}
