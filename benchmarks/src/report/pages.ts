import { readFileSync } from "node:fs";
import { posix } from "node:path";
import type { SuiteResult } from "../harness/results.js";
import { charts } from "./charts.js";
import { draw } from "./draw.js";
import { fillIn } from "./markdown.js";
import { Publication } from "./publication.js";
import { indexPage, suitePage } from "./results-pages.js";
import { CONTESTS, HEADLINES, speedTable } from "./speed.js";
import { capsTable, localityTable, machines, requestsTable } from "./summaries.js";
import { bytesPerTask, whichBackendTable } from "./which-backend.js";

export const ROOT = new URL("../../../", import.meta.url);
const RESULTS = "benchmarks/results";
/** Pages that are written by hand, around parts that are filled in. */
const WRITTEN = ["README.md", "docs/benchmarks.md"];
const CHARTS_IN_DOCS = ["requests", "locality", "which", "overload"];

/** Every file that depends on the results, by its path from the root. */
export async function renderReport(suites: SuiteResult[]): Promise<Map<string, string>> {
  const publication = new Publication(suites);
  const files = new Map<string, string>();
  for (const suite of publication.suites) {
    const images: string[] = [];
    for (const [name, chart] of charts(publication, suite.name)) {
      const path = `${CHARTS_IN_DOCS.includes(name) ? "docs" : RESULTS}/charts/${name}.svg`;
      files.set(path, `${await draw(chart)}\n`);
      images.push(`![${chart.alt}](${posix.relative(RESULTS, path)})`);
    }
    files.set(`${RESULTS}/${suite.name}.md`, `${suitePage(suite, images)}\n`);
  }
  files.set(`${RESULTS}/README.md`, `${indexPage(publication)}\n`);

  const parts = {
    headlines: speedTable(publication, HEADLINES),
    speed: speedTable(publication, CONTESTS),
    requests: requestsTable(publication),
    locality: localityTable(publication),
    caps: capsTable(publication),
    backends: whichBackendTable(publication),
    bytes: bytesPerTask(publication),
    machine: machines(publication),
  };
  for (const path of WRITTEN) files.set(path, fillIn(readFileSync(new URL(path, ROOT), "utf8"), parts));
  return files;
}
