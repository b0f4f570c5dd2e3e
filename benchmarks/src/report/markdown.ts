export const NOTICE = "<!-- Made from benchmarks/results/ by `npm run bench:report`. Do not edit. -->";

/** Names come from suites and from users' files, and stay text in Markdown, in HTML and in the site's templates. */
export function text(plain: string): string {
  const codeOrSpecial = /(`[\w.() ]+`)|[&<>|*_`[\]{}\\\n]/g;
  return plain.replace(codeOrSpecial, (character, code) => code ?? `&#${character.charCodeAt(0)};`);
}

/** Cells are Markdown. The first `textColumns` align left, and the rest right. */
export function table([header, ...rows]: string[][], textColumns = 1): string {
  const rule = header.map((_, column) => (column < textColumns ? "---" : "---:"));
  return [header, rule, ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

/** Joins the blocks that exist. */
export function blocks(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

export function suitePage(suite: string): string {
  return `benchmarks-${suite}.md`;
}

export function suiteLink(suite: string): string {
  return `[${suite}](${suitePage(suite)})`;
}
