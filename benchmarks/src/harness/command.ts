import { userPath } from "../cli/flags.js";
import { formatNumber } from "../cli/format.js";
import { UserError } from "../cli/user-error.js";
import { loadSuite } from "./load.js";
import { Lookup } from "./lookup.js";
import { HELP, type Options, parseOptions } from "./options.js";
import { formatComparison, formatSuite } from "./print.js";
import { publish } from "./published.js";
import { type Results, readResults, writeResults } from "./results.js";
import { type Plan, plan, runSuite } from "./run-suite.js";
import { Selection } from "./selection.js";
import { sum } from "./statistics.js";
import { formatTime } from "./tables.js";

/** `npm run bench`, on the given suites' module URLs. */
export async function bench(args: string[], suites: Map<string, string>): Promise<void> {
  const options = parseOptions(args);
  if (options.action === "help") return console.log(HELP);
  if (options.action === "compare") {
    const [before, after] = options.names.map((path) => readResults(userPath(path)));
    return console.log(formatComparison(before, after));
  }
  const results: Results = { format: 1, suites: [], notRun: [] };
  const plans: Plan[] = [];
  for (const [name, url] of suites) {
    if (!options.selection.includes(name)) continue;
    const suite = await loadSuite(url, options.settings);
    if ("notRun" in suite) results.notRun.push({ name, reason: suite.notRun });
    else plans.push(plan(name, url, suite, options.settings, options.selection));
  }
  for (const filter of options.names) checkMatches(filter, plans, results, [...suites.keys()]);
  const selected = plans.filter(({ cases }) => cases.length > 0);
  if (options.action === "list") console.log(selected.map(formatPlan).join("\n"));
  else await runAll(selected, results, options);
  for (const { name, reason } of results.notRun) console.log(`${name}: not run: ${reason}`);
}

function checkMatches(filter: string, plans: Plan[], { notRun }: Results, suites: string[]): void {
  const selection = new Selection([filter], []);
  const matches = ({ name, cases }: Plan): boolean =>
    cases.some(({ workload, subject }) => selection.includes(name, workload, subject));
  if (plans.some(matches) || notRun.some(({ name }) => selection.includes(name))) return;
  throw new UserError(`no case matches "${filter}"; the suites are ${suites.join(", ")}; see --list`);
}

function formatPlan({ name, suite, cases }: Plan): string {
  const workloads = suite.workloads
    .filter((workload) => cases.some((request) => request.workload === workload.name))
    .map((one) => `  ${one.name}: ${one.description}\n      ${Object.keys(one.subjects).join(", ")}`);
  return [`${name}: ${suite.description}`, ...workloads].join("\n");
}

async function runAll(plans: Plan[], results: Results, options: Options): Promise<void> {
  const total = sum(plans.map(({ cases }) => cases.length));
  const failures: string[] = [];
  let done = 0;
  // A file that cannot be written is better found now than after the run.
  save(results, options.out);
  for (const current of plans) {
    const failedBefore = failures.length;
    const began = performance.now();
    const suite = await runSuite(current, (workload, result) => {
      const label = `${current.name}/${workload}/${result.subject} at ${formatNumber(result.size)}`;
      console.error(`[${++done}/${total}] ${label}: ${formatTime(result)}`);
      if (result.status !== "failed") return;
      console.error(result.error);
      failures.push(label);
    });
    console.error(`${current.name} took ${formatNumber((performance.now() - began) / 1000)} s`);
    console.log(`\n${formatSuite(suite)}`);
    if (current.suite.verdict) console.log(current.suite.verdict(new Lookup(suite.workloads)));
    results.suites.push(suite);
    save(results, options.out);
    if (options.publish && failures.length === failedBefore) publish(suite);
  }
  for (const label of failures) console.error(`failed: ${label}`);
  if (failures.length > 0) process.exitCode = 1;
}

function save(results: Results, path: string | undefined): void {
  try {
    if (path) writeResults(path, results);
  } catch (error) {
    throw new UserError(`--out: ${(error as Error).message}`);
  }
}
