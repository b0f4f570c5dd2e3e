import { readFileSync } from "node:fs";
import type { DefaultTheme } from "vitepress";

/** A group of pages, each given as its label and its path. */
function group(text: string, pages: string[][]): DefaultTheme.SidebarItem {
  return { text, items: pages.map(([text, path]) => ({ text, link: `/${path}` })) };
}

const index = readFileSync(new URL("../README.md", import.meta.url), "utf8");

/** Each item of the contents in README.md is a group: a title in bold, and links to its pages. */
export const manual = [...index.matchAll(/^- \*\*(.+?):\*\* (.+(?:\n .+)*)/gm)].map(([, title, links]) =>
  group(
    title,
    [...links.matchAll(/\[(.+?)\]\((.+?)\.md\)/g)].map((link) => link.slice(1)),
  ),
);

/** The pages that typedoc wrote, given their paths under api/. */
export function reference(files: string[]): DefaultTheme.SidebarItem[] {
  const modules = files.filter((file) => file.endsWith(".md") && file !== "index.md").sort();
  const names = modules.map((file) => file.replaceAll("\\", "/").slice(0, -".md".length));
  const pages = names.map((name) => [name.replace("@dispatchq/", ""), `api/${name}`]);
  return [group("API reference", [["Overview", "api/"], ...pages])];
}
