import { expect, test } from "vitest";
import { manual } from "../.vitepress/sidebar.js";
import { pages } from "./pages.js";

test("the index in docs/README.md, and so the sidebar, lists every page once", () => {
  const listed = manual.flatMap((group) => group.items);
  const written = pages.map((page) => page.path).filter((path) => /^docs\/(?!README)/.test(path));
  expect(listed.map((item) => `docs${item.link}.md`).sort()).toEqual(written.sort());
});
