const REDRAW_MILLISECONDS = 100;
const BAR_LENGTH = 24;
const CLEAR_LINE = "\r\x1b[K";

/** A bar on standard error, shown only on a terminal and only once a job has proved slow. */
export class Progress {
  #nextDraw = performance.now() + 2 * REDRAW_MILLISECONDS;
  #visible = false;

  /** `share` runs from 0 to 1. */
  update(share: number): void {
    if (!process.stderr.isTTY || performance.now() < this.#nextDraw) return;
    this.#nextDraw = performance.now() + REDRAW_MILLISECONDS;
    this.#visible = true;
    const bar = "#".repeat(share * BAR_LENGTH).padEnd(BAR_LENGTH, "-");
    process.stderr.write(`${CLEAR_LINE}[${bar}] ${Math.floor(share * 100)}%`);
  }

  clear(): void {
    if (this.#visible) process.stderr.write(CLEAR_LINE);
    this.#visible = false;
  }
}
