const NUMBER = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 3 });
const COUNT = new Intl.NumberFormat("en-US");

/** Three significant digits, and every digit before the point. */
export function formatNumber(value: number): string {
  return Math.abs(value) >= 1000 ? COUNT.format(Math.round(value)) : NUMBER.format(value);
}

export function formatNs(ns: number): string {
  if (ns < 999.5) return `${formatNumber(ns)} ns`;
  if (ns < 999.5e3) return `${formatNumber(ns / 1e3)} µs`;
  return ns < 999.5e6 ? `${formatNumber(ns / 1e6)} ms` : `${formatNumber(ns / 1e9)} s`;
}

export function formatRatio(ratio: number): string {
  return `${formatNumber(ratio)}×`;
}

/** Pads rows into columns for a terminal: the first `textColumns` to the left, the rest to the right. */
export function formatTable(rows: string[][], textColumns = 1): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    column < textColumns ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => `  ${row.map(pad).join("   ")}`.trimEnd()).join("\n");
}
