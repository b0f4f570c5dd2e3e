import stringWidth from "string-width";
import { count, roughly } from "../inspect/words/index.js";
import { clip } from "./text.js";

/** A number stands to the right of its column, with commas. An estimate has two digits. */
export type Cell = string | number | { about: number } | undefined;

/** No cell but the last of a row is wider. `--json` has the whole text. */
const CELL_COLUMNS = 40;
const LAST_CELL_COLUMNS = 120;

/** Lines up rows under their headings, and leaves out a column that is empty throughout. */
export function table(rows: readonly Record<string, Cell>[]): string[] {
  const headings = Object.keys(rows[0] ?? {}).filter((heading) =>
    rows.some((row) => row[heading] !== undefined),
  );
  const columns = headings.map((heading, at) => {
    const values = [heading.toUpperCase(), ...rows.map((row) => row[heading] ?? "")];
    const most = at === headings.length - 1 ? LAST_CELL_COLUMNS : CELL_COLUMNS;
    const cells = values.map((value) => textOf(value, most));
    return align(
      cells,
      values.some((value) => typeof value !== "string"),
    );
  });
  return (columns[0] ?? []).map((_, line) =>
    columns
      .map((column) => column[line])
      .join("  ")
      .trimEnd(),
  );
}

/** Puts a blank line between those that are not empty. */
export function sections(...all: string[][]): string[] {
  return all.flatMap((lines) => (lines.length === 0 ? [] : ["", ...lines])).slice(1);
}

function textOf(cell: NonNullable<Cell>, columns: number): string {
  if (typeof cell === "string") return clip(cell, columns);
  return typeof cell === "number" ? count(cell) : roughly(cell.about, true);
}

function align(cells: string[], right: boolean): string[] {
  const widths = cells.map((cell) => stringWidth(cell));
  const widest = widths.reduce((most, width) => Math.max(most, width));
  return cells.map((cell, at) => {
    const padding = " ".repeat(widest - widths[at]);
    return right ? padding + cell : cell + padding;
  });
}
