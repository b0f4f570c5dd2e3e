import { machine, versions } from "./environment.js";
import { type CaseRequest, isolate } from "./isolate.js";
import { Lookup } from "./lookup.js";
import type { CaseResult, SuiteResult, TargetResult, WorkloadResult } from "./results.js";
import type { Selection } from "./selection.js";
import { rounded } from "./statistics.js";
import type { Settings, Suite, Target, Timing } from "./suite.js";

const DEFAULT_TIMING: Timing = {
  warmupMs: 150,
  sampleMs: 300,
  samples: 5,
  rounds: 1,
  repeatWithinMs: Number.MAX_SAFE_INTEGER,
  budgetMs: 20_000,
};
/** Ceilings on a workload's own timing. The budget stays, so that a slow machine still gets its figures. */
const QUICK_TIMING = { warmupMs: 20, sampleMs: 30, samples: 1, rounds: 1 };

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
      for (const key of ["warmupMs", "sampleMs", "samples", "rounds"] as const) {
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
    const requests = cases.filter(({ workload }) => workload === name);
    for (const size of new Set(requests.map((request) => request.size))) {
      const rivals = requests.filter((request) => request.size === size);
      for (const result of await runRounds(rivals, results)) {
        results.push(result);
        onResult(name, result);
      }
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

/** The subjects of one size take turns. A case that fails or runs over budget gets no further turn. */
async function runRounds(rivals: CaseRequest[], smaller: CaseResult[]): Promise<CaseResult[]> {
  const { rounds, repeatWithinMs } = rivals[0].timing;
  const best = rivals.map(({ subject, size }) => {
    const hopeless = smaller.find(
      (one) => one.subject === subject && one.size < size && one.status === "over budget",
    );
    return hopeless && { ...hopeless, size };
  });
  for (let round = 1; round <= rounds; round++) {
    const began = performance.now();
    for (const [index, request] of rivals.entries()) {
      if ((best[index]?.status ?? "ok") !== "ok") continue;
      const { subject, size } = request;
      best[index] = standing(best[index], { subject, size, ...(await isolate(request)) });
    }
    if (performance.now() - began > repeatWithinMs) break;
  }
  return best as CaseResult[];
}

/** The faster of two turns, unless the later one failed. */
export function standing(earlier: CaseResult | undefined, later: CaseResult): CaseResult {
  if (earlier?.status !== "ok" || later.status === "failed") return later;
  return later.status === "ok" && later.ns < earlier.ns ? later : earlier;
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
