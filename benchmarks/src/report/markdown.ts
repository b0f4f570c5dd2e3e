/** Names come from suites and from users' files, and stay text in Markdown, in HTML and in the site's templates. */
export function text(plain: string): string {
  const codeOrSpecial = /(`[\w.() ]+`)|[&<>|*_`[\]{}\\\n]/g;
  return plain.replace(codeOrSpecial, (character, code) => code ?? `&#${character.charCodeAt(0)};`);
}

/** Cells are Markdown. The first `textColumns` align left, and the rest right, padded as the formatter would. */
export function table(rows: string[][], textColumns = 1): string {
  const widths = rows[0].map((_, column) => Math.max(3, ...rows.map((row) => row[column].length)));
  const rule = widths.map((width, column) => (column < textColumns ? "" : ":").padStart(width, "-"));
  const pad = (cell: string, column: number): string =>
    column < textColumns ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows
    .toSpliced(1, 0, rule)
    .map((row) => `| ${row.map(pad).join(" | ")} |`)
    .join("\n");
}

/** Joins the blocks that exist. */
export function blocks(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

/** Replaces what lies between each `<!-- bench:report NAME -->` and the next `<!-- end -->` in a written page. */
export function fillIn(page: string, contents: Record<string, string>): string {
  return page.replace(/(<!-- bench:report (\S+) -->).*?(<!-- end -->)/gs, (_, start, name, end) => {
    if (!(name in contents)) throw new Error(`the report has no part named "${name}"`);
    return blocks(start, contents[name], end);
  });
}
