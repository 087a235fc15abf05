// Numbers as the page shows them.
import { oneOf, type Sampled } from "../recipes/any-noise.js";

/** Three significant figures, without an exponent for anything that a slider reaches. */
export function rounded(value: number): number {
  return Number(value.toPrecision(3));
}

/** "−1 to 0.25" */
export function spanText(noise: Sampled): string {
  return noise.range.map((end) => grouped(Number((end / oneOf(noise)).toFixed(2)))).join(" to ");
}

/** With thousands grouped and a true minus sign. */
export function grouped(value: number, decimals?: number): string {
  const options = { minimumFractionDigits: decimals, maximumFractionDigits: decimals ?? 4 };
  return (value + 0).toLocaleString("en", options).replace("-", "−");
}
