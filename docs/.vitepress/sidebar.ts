import { readdirSync, readFileSync } from "node:fs";
import type { DefaultTheme } from "vitepress";

/** A group of pages, each given as its label and its path. */
function group(text: string, pages: string[][]): DefaultTheme.SidebarItem {
  return { text, items: pages.map(([text, path]) => ({ text, link: `/${path}` })) };
}

const docs = new URL("..", import.meta.url);
const index = readFileSync(new URL("README.md", docs), "utf8");

/** Each item of the contents in README.md is a group: a title in bold, and links to its pages. */
const written = [...index.matchAll(/^- \*\*(.+?):\*\* (.+(?:\n .+)*)/gm)].map(([, title, links]) =>
  group(
    title,
    [...links.matchAll(/\[(.+?)\]\((.+?)\.md\)/g)].map((link) => link.slice(1)),
  ),
);

const tables = readdirSync(docs).flatMap((file) => {
  const [, path, suite] = file.match(/^(benchmarks-(.+))\.md$/) ?? [];
  return path === undefined ? [] : [[suite, path]];
});

export const manual = [...written, { ...group("Benchmark tables", tables), collapsed: true }];

/** The pages that typedoc wrote, given their paths under api/. */
export function reference(files: string[]): DefaultTheme.SidebarItem[] {
  const modules = files.filter((file) => file.endsWith(".md") && file !== "index.md").sort();
  const names = modules.map((file) => file.replaceAll("\\", "/").slice(0, -".md".length));
  const pages = names.map((name) => [name.replace("@dispatchq/", ""), `api/${name}`]);
  return [group("API reference", [["Overview", "api/"], ...pages])];
}
