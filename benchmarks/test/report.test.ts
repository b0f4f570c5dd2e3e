import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { findSuites, loadSuite } from "../dist/harness/load.js";
import { readPublished } from "../src/harness/published.js";
import type { SuiteResult } from "../src/harness/results.js";
import type { Suite } from "../src/harness/suite.js";
import { SKETCHES } from "../src/report/charts.js";
import { ROOT, renderReport } from "../src/report/pages.js";
import { formatRange, Publication } from "../src/report/publication.js";
import { CONTESTS, HEADLINES } from "../src/report/speed.js";

test("the pages and charts are current: if not, run `npm run bench:report`", async () => {
  const files = await renderReport(readPublished());
  for (const [path, contents] of files) {
    expect(readFileSync(new URL(path, ROOT), "utf8").replaceAll("\r\n", "\n"), path).toBe(contents);
  }
  const folders = ["docs/charts/", "benchmarks/results/", "benchmarks/results/charts/"];
  const found = folders.flatMap((folder) => readdirSync(new URL(folder, ROOT)).map((file) => folder + file));
  expect(found.filter((path) => /\.(md|svg)$/.test(path) && !files.has(path))).toEqual([]);
});

test("only full runs without a failure are published", () => {
  for (const { name, scope, workloads } of readPublished()) {
    const failed = workloads.flatMap(({ cases }) => cases).filter(({ status }) => status === "failed");
    expect({ name, scope, failed }).toEqual({ name, scope: "full", failed: [] });
  }
});

test("the charts and the speed table name workloads and subjects that exist", async () => {
  // Loading a suite connects to nothing.
  const settings = { quick: false, backendModules: [], postgres: "postgres://127.0.0.1/unused" };
  async function subjectsOf(suite, workload) {
    const { workloads } = (await loadSuite(findSuites().get(suite) as string, settings)) as Suite;
    const found = workloads.find(({ name }) => name === workload);
    expect(found, `${suite}/${workload}`).toBeDefined();
    return Object.keys(found.subjects);
  }
  for (const { suite, panels } of Object.values(SKETCHES)) {
    for (const { workload, subjects = [] } of panels)
      expect(await subjectsOf(suite, workload)).toEqual(expect.arrayContaining(subjects));
  }
  for (const { suite, workloads, ours } of CONTESTS) {
    for (const workload of workloads) expect(await subjectsOf(suite, workload)).toContain(ours);
  }
});

test("every published workload of the speed table has one of its peers", () => {
  const publication = new Publication(readPublished());
  const published = CONTESTS.flatMap(({ suite, workloads, peers }) =>
    workloads
      .map((workload) => ({ workload, peers, subjects: publication.lookup(suite).subjects(workload) }))
      .filter(({ subjects }) => subjects.length > 0),
  );
  expect(published.length).toBeGreaterThan(0);
  expect(published.filter(({ peers, subjects }) => !subjects.some((one) => peers.test(one)))).toEqual([]);
});

test("the README's table has a dozen rows at most", () => {
  expect(HEADLINES.length).toBeLessThanOrEqual(12);
});

function workflows(): SuiteResult {
  return readPublished().find(({ name }) => name === "workflows") as SuiteResult;
}

test("a file's name stays text in the pages and the charts", async () => {
  const suite = workflows();
  for (const workload of suite.workloads) workload.name = `<b>a|b{{c}}${workload.name}`;
  const files = await renderReport([suite]);
  expect(files.get("docs/charts/requests.svg")).toContain("&lt;b&gt;a|b");
  expect([...files.values()].join()).not.toContain("<b>");
  expect(files.get("benchmarks/results/workflows.md")).not.toMatch(/a\|b|\{\{/);
});

const timed = (subject, ns, size = 10) => ({ subject, size, status: "ok", ns, spread: 0, samples: 1 });

/** The report of one suite with one workload, without the padding in its tables. */
async function reportOf(name, workload, cases, details = {}) {
  const workloads = [{ name: workload, description: "", sizeLabel: "tasks", per: "task", cases }];
  const files = await renderReport([{ ...workflows(), name, workloads, ...details }]);
  return (path) => files.get(path).replace(/ +/g, " ");
}

test("a missed target, a lost case and a case over budget are all shown", async () => {
  const stopped = { subject: "slow", size: 10, status: "over budget", budgetMs: 1 };
  const page = await reportOf("extra", "race", [timed("ours", 30), timed("rival", 10), stopped], {
    versions: { node: "20.0.0", rival: "1.2.3" },
    targets: [{ name: "speed", atLeast: 2, unit: "×", value: 0.333, status: "missed" }],
  });
  expect(page("benchmarks/results/README.md")).toContain("| race | ours | rival | 10 tasks | 3× |");
  expect(page("benchmarks/results/README.md")).toContain("| speed | **missed** | ≥ 2× | 0.333× |");
  expect(page("benchmarks/results/extra.md")).toContain("| slow | over budget |");
});

test("the README names the fastest peer that does the same job, and marks a loss", async () => {
  const times = { Executor: [10, 10], fastq: [40, 40], "p-limit": [5, 30], "p-queue": [1, 1] };
  const cases = Object.entries(times).flatMap(([name, [few, many]]) => [
    timed(name, few),
    timed(name, many, 99),
  ]);
  const page = await reportOf("executor", "map", cases);
  expect(page("README.md")).toContain("| `executor.map` | p-limit | **0.5 to 3×** |");
});

test("workflows of three steps are set against the faster DBOS, added in bulk and called", async () => {
  const times = { dispatchq: 10, "dispatchq with callers": 60, DBOS: 40, "DBOS with a larger pool": 30 };
  const cases = Object.entries(times).map(([name, ns]) => timed(name, ns));
  const page = await reportOf("postgres", "three-steps", cases);
  expect(page("README.md")).toContain("workflows of three steps | DBOS with a larger pool | **0.5×** |");
  expect(page("docs/benchmarks.md")).toContain("in bulk and drained | DBOS with a larger pool | 3× |");
});

test.each([
  [[2.04, 1.96], "2×"],
  [[31.2, 0.5], "0.5 to 31×"],
  [[0.5, 4, Infinity], "0.5× or more"],
  [[Number.NaN], ""],
])("the ratios %j read as %j", (ratios, text) => {
  expect(formatRange(ratios)).toBe(text);
});
