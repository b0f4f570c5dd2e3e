import type { DefaultTheme } from "vitepress";

/** A group of pages, each given as its label and its path. */
function group(text: string, pages: Record<string, string>): DefaultTheme.SidebarItem {
  return { text, items: Object.entries(pages).map(([text, path]) => ({ text, link: `/${path}` })) };
}

export const manual = [
  group("Start", {
    "Getting started": "getting-started",
    Installing: "installing",
    Concepts: "concepts",
  }),
  group("Running tasks", {
    Executor: "guide/executor",
    "Executor reference": "guide/executor-reference",
    "Moving from another queue": "guide/executor-migrating",
    Ordering: "guide/ordering",
    Updater: "guide/updater",
    "Worker threads": "guide/threads",
    Timeline: "guide/timeline",
    "p-queue and Piscina": "guide/hosts",
  }),
  group("Durable jobs", {
    PostgreSQL: "guide/postgres",
    "Operating it": "guide/postgres-operations",
  }),
  group("Building a scheduler", {
    Dispatcher: "guide/dispatcher",
    Backends: "guide/backends",
    "Write your own backend": "guide/own-backend",
    Conformance: "guide/conformance",
  }),
  group("Recipes", {
    "Polite crawler": "recipes/crawler",
    "Fair tenants": "recipes/tenants",
    "Ordered indexer": "recipes/indexer",
    "Overloaded service": "recipes/overload",
  }),
  group("Choosing a queue", {
    Benchmarks: "benchmarks",
    "Other queues": "comparison",
    "Replaying workflows": "replay",
  }),
  {
    collapsed: true,
    ...group("Benchmark tables", {
      Backends: "benchmarks-backends",
      Dispatcher: "benchmarks-dispatcher",
      Workflows: "benchmarks-workflows",
      Executor: "benchmarks-executor",
      Threads: "benchmarks-threads",
      Ordering: "benchmarks-ordering",
      Hosts: "benchmarks-hosts",
      PostgreSQL: "benchmarks-postgres",
    }),
  },
  group("Reference", {
    Errors: "errors",
    API: "api/",
  }),
  group("Contributing", {
    Architecture: "architecture",
    "Writing docs": "writing-docs",
    Releasing: "releasing",
  }),
];

/** The pages that typedoc wrote, given their paths under api/. */
export function reference(files: string[]): DefaultTheme.SidebarItem[] {
  const modules = files.filter((file) => file.endsWith(".md") && file !== "index.md").sort();
  const names = modules.map((file) => file.replaceAll("\\", "/").slice(0, -".md".length));
  const pages = names.map((name) => [name.replace("@dispatchq/", ""), `api/${name}`]);
  return [group("API reference", { Overview: "api/", ...Object.fromEntries(pages) })];
}
