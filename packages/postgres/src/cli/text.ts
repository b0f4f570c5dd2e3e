import stringWidth from "string-width";

/** What a terminal would obey and not show: controls, line separators, and the marks that reorder text. */
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\p{Surrogate}]/gu;
export const UNITS = { d: 86_400_000, h: 3_600_000, m: 60_000, s: 1000, ms: 1 };
const graphemes = new Intl.Segmenter();

/** Text that stays on its line and only prints. The escapes are those of JSON, so a line of JSON keeps its meaning. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (mark) =>
    mark < " " ? JSON.stringify(mark).slice(1, -1) : `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Printable text, cut to so many columns. */
export function clip(text: string, columns: number): string {
  // Only a pile of combining marks has more than eight units to a column.
  const shown = printable(text.slice(0, 8 * columns));
  if (text.length <= 8 * columns && stringWidth(shown) <= columns) return shown;
  let kept = "";
  let width = 0;
  for (const { segment } of graphemes.segment(shown)) {
    width += stringWidth(segment);
    if (width >= columns) break;
    kept += segment;
  }
  return `${kept}…`;
}

export function count(value: number): string {
  return value.toLocaleString("en-US");
}

/** `1 job`, `5,000 failed jobs`. */
export function jobs(value: number, kind = ""): string {
  return `${count(value)} ${kind && `${kind} `}job${value === 1 ? "" : "s"}`;
}

/** In its two largest units: `3h 20m`, `45s`, `120ms`. */
export function duration(ms: number): string {
  if (ms < UNITS.s) return `${Math.max(0, Math.round(ms))}ms`;
  const units = Object.entries(UNITS);
  const at = units.findIndex(([, size]) => ms >= size);
  const [[large, largeSize], [small, smallSize]] = units.slice(at);
  const rest = large === "s" ? 0 : Math.floor((ms % largeSize) / smallSize);
  return `${count(Math.floor(ms / largeSize))}${large}${rest > 0 ? ` ${rest}${small}` : ""}`;
}

/** To the second, in UTC. */
export function time(date: Date): string {
  return date.toISOString().replace(/\.\d+/, "");
}
