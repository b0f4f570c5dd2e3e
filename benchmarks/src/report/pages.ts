import type { SuiteResult } from "../harness/results.js";
import { workloadTables } from "../harness/tables.js";
import { answer, winners } from "./answer.js";
import { charts } from "./charts.js";
import { draw } from "./draw.js";
import { locality } from "./locality.js";
import { blocks, NOTICE, suitePage, table, text } from "./markdown.js";
import { method } from "./method.js";
import { Publication } from "./publication.js";
import { headlines, losses, targets } from "./ratios.js";
import { requests } from "./requests.js";

/** Every generated file, by its path under docs/. It depends on nothing but the results. */
export async function renderReport(suites: SuiteResult[]): Promise<Map<string, string>> {
  const publication = new Publication(suites);
  const files = new Map<string, string>();
  const images = new Map<string, string>();
  for (const [name, chart] of charts(publication)) {
    const path = `charts/${name}.svg`;
    files.set(path, `${await draw(chart)}\n`);
    images.set(name, `![${chart.alt}](${path})`);
  }
  files.set("benchmarks.md", `${overview(publication, images)}\n`);
  for (const name of publication.names)
    files.set(suitePage(name), `${fullTables(name, publication.suite(name))}\n`);
  return files;
}

/** A section with nothing to show is left out, and so is its introduction. */
function section(heading: string, introduction: string, ...parts: (string | undefined)[]): string | false {
  return parts.some(Boolean) && blocks(`## ${heading}`, introduction, ...parts);
}

function overview(publication: Publication, images: Map<string, string>): string {
  return blocks(
    "# Benchmarks",
    NOTICE,
    section("List, map or two-level?", "", answer(publication), images.get("depth")),
    section("Headline ratios", "", headlines(publication)),
    section("Requests under load", "", requests(publication, images.get("requests"))),
    section("Taking from the middle", "", locality(publication, images)),
    section("When each queue wins", "", winners(publication)),
    section(
      "Skipping, removing and memory",
      "`Dispatcher` indexes engine types and localities, so such a take does not visit the tasks that it skips, on any " +
        "backend. A predicate has to be asked of each.",
      ...["skipping", "middle", "memory"].map((name) => images.get(name)),
    ),
    section(
      "Executor and threads",
      "The tasks do almost nothing, so the time is the queue's own.",
      images.get("executor"),
      images.get("threads"),
    ),
    section(
      "Contention",
      "Writers merge into one compare-and-swap value, in a store with latency.",
      images.get("contention"),
    ),
    section(
      "PostgreSQL",
      "Every queue uses the same server, on the same machine as its workers.",
      images.get("postgres"),
    ),
    section("Where a peer is faster", "", losses(publication)),
    section("Targets", "", targets(publication)),
    section("Method", "", method(publication)),
  );
}

function fullTables(name: string, suite: SuiteResult | undefined): string {
  const workloads = (suite?.workloads ?? []).map((workload) =>
    blocks(
      `## ${text(workload.name)}`,
      text(workload.description),
      ...workloadTables(workload).map((rows) => table(rows.map((row) => row.map(text)))),
    ),
  );
  return blocks(
    `# Benchmarks: ${name}`,
    NOTICE,
    suite ? text(suite.description) : "This suite has no published results.",
    `\`npm run bench -- ${name}\` runs it. [Benchmarks](benchmarks.md#method) gives the method, the machine and the sources.`,
    ...workloads,
  );
}
