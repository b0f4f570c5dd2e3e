import { readdirSync } from "node:fs";
import { slug } from "github-slugger";
import { defineConfig } from "vitepress";
import { home } from "./home.js";
import { manual, reference } from "./sidebar.js";

const apiFiles = readdirSync(new URL("../api", import.meta.url), { recursive: true, encoding: "utf8" });

export default defineConfig({
  title: "dispatchq",
  description: "Queues and an executor that finish the oldest request first",
  head: [["link", { rel: "icon", href: "/icon.svg" }]],
  // GitHub shows a folder's README.md, and a site serves its index.
  rewrites: { "README.md": "index.md" },
  // Anchors as GitHub makes them, so that one link works in both places.
  markdown: { anchor: { slugify: (heading) => slug(heading) } },
  transformPageData: (page) =>
    page.relativePath === "index.md" ? { title: "", frontmatter: home } : undefined,
  themeConfig: {
    logo: "/icon.svg",
    nav: [
      {
        text: "Guide",
        link: "/concepts",
        activeMatch: "^/(installing|concepts|guide)",
      },
      { text: "Recipes", link: "/recipes/overload", activeMatch: "^/recipes" },
      { text: "Reference", link: "/reference/executor", activeMatch: "^/reference" },
      { text: "Benchmarks", link: "/benchmarks", activeMatch: "^/benchmarks" },
      { text: "API", link: "/api/", activeMatch: "^/api" },
    ],
    sidebar: { "/api/": reference(apiFiles), "/": manual },
    outline: [2, 3],
    search: { provider: "local" },
  },
});
