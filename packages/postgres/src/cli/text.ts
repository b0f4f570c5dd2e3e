import stringWidth from "string-width";

/** What a terminal would obey and not show: controls, line separators, and the marks that reorder text. */
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\p{Surrogate}]/gu;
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
