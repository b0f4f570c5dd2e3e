import { formatNumber, formatRatio, formatTable } from "../cli/format.js";
import { UserError } from "../cli/user-error.js";
import { Lookup } from "./lookup.js";
import type { CaseResult, Results, SuiteResult } from "./results.js";
import { geometricMean } from "./statistics.js";
import { formatTime, targetRows, workloadTables } from "./tables.js";

/** Two processes differ by about this much even when the samples within each agree. */
const NOISE = 0.05;

export function formatSuite({ name, scope, workloads, targets }: SuiteResult): string {
  const blocks = workloads.map((workload) => {
    const body = workloadTables(workload)
      .map((rows) => formatTable(rows))
      .join("\n\n");
    return `${name}/${workload.name}: ${workload.description}\n${body}`;
  });
  const shown = targets.filter(({ status }) => scope === "full" || status !== "not measured");
  if (shown.length > 0) {
    const caveat = scope === "full" ? "" : `, as far as a ${scope} run shows`;
    blocks.push(`${name}: targets${caveat}\n${formatTable(targetRows(shown), 2)}`);
  }
  if (scope === "quick")
    blocks.push("A quick run times code before V8 has optimised it. Compare only full runs.");
  return `${blocks.join("\n\n")}\n`;
}

/** Every case that both runs hold, side by side. */
export function formatComparison(before: Results, after: Results): string {
  const rows = [["case", "size", "before", "after", "change"]];
  const speedups: number[] = [];
  for (const suite of after.suites) {
    const earlier = new Lookup(before.suites.find(({ name }) => name === suite.name)?.workloads ?? []);
    for (const { name, cases } of suite.workloads.filter(({ figuresOnly }) => !figuresOnly)) {
      for (const now of cases) {
        const then = earlier.find(name, now.subject, now.size);
        if (then === undefined) continue;
        if (then.status === "ok" && now.status === "ok") speedups.push(then.ns / now.ns);
        const label = `${suite.name}/${name}/${now.subject}`;
        rows.push([label, formatNumber(now.size), formatTime(then), formatTime(now), change(then, now)]);
      }
    }
  }
  if (rows.length === 1) throw new UserError("the two files have no case in common");
  if (speedups.length === 0) return formatTable(rows);
  return `${formatTable(rows)}\n\nSpeed after against before: ${formatRatio(geometricMean(speedups))} (geometric mean).`;
}

function change(then: CaseResult, now: CaseResult): string {
  if (then.status !== "ok" || now.status !== "ok") return "";
  const ratio = Math.max(then.ns / now.ns, now.ns / then.ns);
  if (ratio - 1 <= Math.max(NOISE, then.spread + now.spread)) return "within noise";
  return `${formatRatio(ratio)} ${now.ns < then.ns ? "faster" : "slower"}`;
}
