import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { slug } from "github-slugger";
import { expect, test } from "vitest";
import { pages, ROOT } from "./pages.js";

/** Headings as GitHub turns them into anchors. The site is set to do the same. */
const anchorsByPage = new Map(
  pages.map(({ path, tokens }) => [
    path,
    tokens
      .filter((_, index) => tokens[index - 1]?.type === "heading_open")
      .map((heading) => slug(heading.children.map((child) => child.content).join(""))),
  ]),
);

function leadsSomewhere(from, link) {
  const [file, anchor] = decodeURI(link).split("#");
  const target = file === "" ? from : posix.join(posix.dirname(from), file);
  if (!existsSync(join(ROOT, target))) return false;
  return anchor === undefined || anchorsByPage.get(target)?.includes(anchor);
}

test("every relative link and image leads to a file in the repository, and to its heading", () => {
  const links = pages.flatMap(({ path, tokens }) =>
    tokens
      .flatMap((token) => token.children ?? [])
      .map((token) => token.attrGet("href") ?? token.attrGet("src"))
      .filter((link) => link !== null && !URL.canParse(link))
      .map((link) => [path, link]),
  );
  expect(links.length).toBeGreaterThan(0);
  expect(
    links.filter(([from, link]) => !leadsSomewhere(from, link)).map((pair) => pair.join(" -> ")),
  ).toEqual([]);
});
