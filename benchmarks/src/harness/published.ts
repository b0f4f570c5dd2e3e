import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readResults, type SuiteResult, writeResults } from "./results.js";

/** One file a suite, so that refreshing one keeps the rest. */
const FOLDER = fileURLToPath(new URL("../../results/", import.meta.url));

export function publish(suite: SuiteResult): void {
  writeResults(join(FOLDER, `${suite.name}.json`), { format: 1, suites: [suite], notRun: [] });
}

export function readPublished(): SuiteResult[] {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith(".json"));
  return files.sort().flatMap((file) => readResults(join(FOLDER, file)).suites);
}
