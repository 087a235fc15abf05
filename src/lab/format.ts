// Numbers as the page shows them.

/** Three significant figures, without an exponent for anything that a slider reaches. */
export function rounded(value: number): number {
  return Number(value.toPrecision(3));
}

/** With thousands grouped and a true minus sign. */
export function grouped(value: number, decimals?: number): string {
  const options = { minimumFractionDigits: decimals, maximumFractionDigits: decimals ?? 4 };
  return (value + 0).toLocaleString("en", options).replace("-", "−");
}
