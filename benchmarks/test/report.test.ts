import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { findSuites, loadSuite } from "../dist/harness/load.js";
import { readPublished } from "../src/harness/published.js";
import type { SuiteResult } from "../src/harness/results.js";
import type { Suite } from "../src/harness/suite.js";
import { SKETCHES } from "../src/report/charts.js";
import { renderReport } from "../src/report/pages.js";
import { formatRange } from "../src/report/publication.js";
import { HEADLINES } from "../src/report/ratios.js";

const docs = new URL("../../docs/", import.meta.url);

test("the pages and charts are current: if not, run `npm run bench:report`", async () => {
  const files = await renderReport(readPublished());
  for (const [path, contents] of files) {
    expect(readFileSync(new URL(path, docs), "utf8").replaceAll("\r\n", "\n"), path).toBe(contents);
  }
  const charts = readdirSync(new URL("charts", docs)).map((file) => `charts/${file}`);
  const pages = readdirSync(docs).filter((file) => file.startsWith("benchmarks"));
  expect([...charts, ...pages].sort()).toEqual([...files.keys()].sort());
});

test("only full runs without a failure are published", () => {
  for (const { name, scope, workloads } of readPublished()) {
    const failed = workloads.flatMap(({ cases }) => cases).filter(({ status }) => status === "failed");
    expect({ name, scope, failed }).toEqual({ name, scope: "full", failed: [] });
  }
});

test("the charts and headlines name workloads and subjects that exist", async () => {
  // Loading a suite connects to nothing.
  const settings = { quick: false, backendModules: [], postgres: "postgres://127.0.0.1/unused" };
  const wanted = [
    ...Object.values(SKETCHES).flatMap(({ panels }) => panels),
    ...HEADLINES.flatMap(({ suite, workloads, subject, peer }) =>
      workloads.map((workload) => ({ suite, workload, subjects: [subject, peer] })),
    ),
  ];
  for (const { suite, workload, subjects = [] } of wanted) {
    const { workloads } = (await loadSuite(findSuites().get(suite) as string, settings)) as Suite;
    const found = workloads.find(({ name }) => name === workload);
    expect(found && Object.keys(found.subjects), `${suite}/${workload}`).toEqual(
      expect.arrayContaining(subjects),
    );
  }
});

function workflows(): SuiteResult {
  return readPublished().find(({ name }) => name === "workflows") as SuiteResult;
}

test("a file's name stays text in the pages and the charts", async () => {
  const suite = workflows();
  for (const workload of suite.workloads) workload.name = `<b>a|b{{c}}${workload.name}`;
  const files = await renderReport([suite]);
  expect(files.get("charts/requests.svg")).toContain("&lt;b&gt;a|b");
  expect([...files.values()].join()).not.toContain("<b>");
  expect(files.get("benchmarks-workflows.md")).not.toMatch(/a\|b|\{\{/);
});

test("a missed target, a lost case and a case over budget are all shown", async () => {
  const timed = (subject: string, ns: number) => ({
    subject,
    size: 10,
    status: "ok" as const,
    ns,
    spread: 0,
    samples: 1,
  });
  const stopped = { subject: "slow", size: 10, status: "over budget" as const, budgetMs: 1 };
  const cases = [timed("ours", 30), timed("rival", 10), stopped];
  const files = await renderReport([
    {
      ...workflows(),
      name: "extra",
      versions: { node: "20.0.0", rival: "1.2.3" },
      workloads: [{ name: "race", description: "", sizeLabel: "tasks", per: "task", cases }],
      targets: [{ name: "speed", atLeast: 2, unit: "×", value: 0.333, status: "missed" }],
    },
  ]);
  expect(files.get("benchmarks.md")).toContain("| race | ours | rival | 10 tasks | 3× |");
  expect(files.get("benchmarks.md")).toContain("| speed | **missed** | ≥ 2× | 0.333× |");
  expect(files.get("benchmarks-extra.md")).toContain("| slow | over budget |");
});

test.each([
  [[2.04, 1.96], "2×"],
  [[31.2, 0.5], "0.5 to 31×"],
  [[0.5, 4, Infinity], "0.5× to over budget"],
  [[Number.NaN], ""],
])("the ratios %j read as %j", (ratios, text) => {
  expect(formatRange(ratios)).toBe(text);
});
