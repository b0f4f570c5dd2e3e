/** Whatever XML forbids or a reader cannot see: controls, lone surrogates, non-characters and direction overrides. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\ufffe\uffff\u202a-\u202e\u2066-\u2069]/gu;
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\uff01-\uff60]/u;

/** Spells out the characters that cannot be shown, as JavaScript would: `\u001b`. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Makes printable text safe between tags and inside attributes. */
export function escapeXml(text: string): string {
  return text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

/** Cuts text to about this many cells of a monospaced font, and says how many it fills. */
export function fit(text: string, maxCells: number): { text: string; cells: number } {
  let cells = 0;
  let kept = "";
  for (const char of text) {
    if (cells >= maxCells) return { text: `${kept}…`, cells: cells + 1 };
    cells += WIDE.test(char) ? 2 : 1;
    kept += char;
  }
  return { text, cells };
}
