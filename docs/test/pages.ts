import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import MarkdownIt from "markdown-it";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const NOT_WRITTEN_BY_HAND = /^(\..*|node_modules|dist|api|CHANGELOG\.md)$/;

function markdownUnder(folder) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(folder, entry.name);
    if (NOT_WRITTEN_BY_HAND.test(entry.name)) return [];
    if (entry.isDirectory()) return markdownUnder(path);
    return path.endsWith(".md") ? [path] : [];
  });
}

export function parse(markdown) {
  return new MarkdownIt({ html: true }).parse(markdown, {});
}

/** Every README and docs page, by its path from the root. */
export const pages = markdownUnder(".").map((path) => ({
  path,
  tokens: parse(readFileSync(join(ROOT, path), "utf8")),
}));
