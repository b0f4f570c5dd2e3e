import { machine, versions } from "./environment.js";
import { type CaseRequest, isolate } from "./isolate.js";
import { Lookup } from "./lookup.js";
import type { CaseResult, SuiteResult, TargetResult, WorkloadResult } from "./results.js";
import type { Selection } from "./selection.js";
import { rounded } from "./statistics.js";
import type { Settings, Suite, Target, Timing } from "./suite.js";

const DEFAULT_TIMING: Timing = { warmupMs: 150, sampleMs: 300, samples: 5, budgetMs: 20_000 };
/** Ceilings on a workload's own timing. The budget stays, so that a slow machine still gets its figures. */
const QUICK_TIMING = { warmupMs: 20, sampleMs: 30, samples: 1 };

/** A suite with the cases of it that will run. */
export interface Plan {
  name: string;
  suite: Suite;
  scope: SuiteResult["scope"];
  cases: CaseRequest[];
}

export function plan(
  name: string,
  url: string,
  suite: Suite,
  settings: Settings,
  selection: Selection,
): Plan {
  const cases = suite.workloads.flatMap((workload) => {
    const timing = { ...DEFAULT_TIMING, ...suite.timing, ...workload.timing };
    if (settings.quick) {
      for (const key of ["warmupMs", "sampleMs", "samples"] as const) {
        timing[key] = Math.min(timing[key], QUICK_TIMING[key]);
      }
    }
    const subjects = Object.keys(workload.subjects).filter((one) =>
      selection.includes(name, workload.name, one),
    );
    // Subjects of one size run back to back, so that a change in the machine's mood hits them alike.
    return selection.sizes(settings.quick ? workload.quickSizes : workload.sizes).flatMap((size) =>
      subjects.map((subject) => ({
        suiteUrl: url,
        settings,
        workload: workload.name,
        subject,
        size,
        timing,
      })),
    );
  });
  const scope = !selection.wholeSuites ? "filtered" : settings.quick ? "quick" : "full";
  return { name, suite, scope, cases };
}

/** Runs the cases one at a time, and judges the targets. */
export async function runSuite(
  { name, suite, scope, cases }: Plan,
  onResult: (workload: string, result: CaseResult) => void,
): Promise<SuiteResult> {
  const allVersions = { ...versions(suite.peers), ...(await suite.versions?.()) };
  const workloads: WorkloadResult[] = [];
  for (const { name, description, sizeLabel = "tasks", per = "task", figuresOnly } of suite.workloads) {
    const results: CaseResult[] = [];
    for (const request of cases.filter(({ workload }) => workload === name)) {
      const { subject, size } = request;
      const hopeless = results.find(
        (one) => one.subject === subject && one.size < size && one.status === "over budget",
      );
      const result = hopeless ? { ...hopeless, size } : { subject, size, ...(await isolate(request)) };
      results.push(result);
      onResult(name, result);
    }
    if (results.length > 0)
      workloads.push({ name, description, sizeLabel, per, figuresOnly, cases: results });
  }
  return {
    name,
    description: suite.description,
    date: new Date().toISOString().slice(0, 10),
    scope,
    machine: machine(),
    versions: allVersions,
    workloads,
    targets: suite.targets.map((target) => judge(target, new Lookup(workloads))),
  };
}

function judge(target: Target, results: Lookup): TargetResult {
  const value = target.value(results);
  const goal = "atLeast" in target ? { atLeast: target.atLeast } : { atMost: target.atMost };
  const met = "atLeast" in target ? value >= target.atLeast : value <= target.atMost;
  return {
    name: target.name,
    ...(goal as { atLeast: number } | { atMost: number }),
    unit: target.unit ?? "×",
    value: Number.isFinite(value) ? rounded(value) : null,
    status: Number.isNaN(value) ? "not measured" : met ? "met" : "missed",
  };
}
