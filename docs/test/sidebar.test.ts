import { expect, test } from "vitest";
import { manual } from "../.vitepress/sidebar.js";
import { pages } from "./pages.js";

// VitePress checks the links in pages, but not those in its own navigation.
test("the sidebar lists every page, and only pages that exist", () => {
  const listed = manual.flatMap((group) => group.items).filter((item) => item.link !== "/api/");
  const written = pages.map((page) => page.path).filter((path) => /^docs\/(?!README)/.test(path));
  expect(listed.map((item) => `docs${item.link}.md`).sort()).toEqual(written.sort());
});
