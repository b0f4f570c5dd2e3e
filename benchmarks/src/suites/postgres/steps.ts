// What durable steps cost.
import type { Lookup, Settings, Target, Workload } from "../../harness/index.js";
import { CONCURRENCY } from "./contender.js";
import { dbos } from "./dbos.js";
import { quietTenant } from "./features.js";
import { CLAIM } from "./kept-jobs.js";
import {
  addedWorkflows,
  besideSleepers,
  CLAIM_WITH_NONE,
  calledWorkflows,
  fannedOut,
  HEAP,
  inOneRun,
  manySteps,
  sending,
} from "./step-trials.js";
import { leadOver, OURS } from "./subjects.js";
import { ONCE, THRICE } from "./workloads.js";

const MILLION = 1_000_000;
const FROM_SEND = "from send";
const FROM_ADD = "from add";
/** DBOS with its default pool of ten, and with a connection for each workflow and one to listen on. */
const DBOS_POOLS = { DBOS: undefined, "DBOS with a larger pool": CONCURRENCY + 1 };

export function steps(url: string, { quick }: Settings): Workload[] {
  const repeated = quick ? undefined : { ...THRICE, budgetMs: 60_000 };
  const perStep = { per: "step", sizeLabel: "steps", timing: repeated, quickSizes: [20] };
  const pools = Object.entries(DBOS_POOLS).slice(0, quick ? 1 : undefined);
  return [
    {
      name: "three-steps",
      description:
        "Starting and running workflows of three steps, 24 at a time, and keeping their results. dispatchq adds them all, and one worker drains them. DBOS has 24 callers that each run one after another, in their own process and with no queue. With callers, dispatchq has the same 24, and each `call` goes through its queue.",
      per: "workflow",
      sizeLabel: "workflows",
      timing: repeated,
      sizes: [2000],
      quickSizes: [50],
      subjects: {
        [OURS]: addedWorkflows(url),
        "dispatchq with callers": calledWorkflows(url),
        ...Object.fromEntries(pools.map(([name, size]) => [name, dbos(url, size)])),
      },
    },
    {
      name: "asleep",
      description:
        "One claim at a time beside workflows that sleep for a day, and what they left on the heap of the worker that ran them.",
      sizeLabel: "sleeping workflows",
      figuresOnly: true,
      timing: { ...ONCE, budgetMs: 400_000 },
      sizes: [MILLION],
      quickSizes: [500],
      subjects: { [OURS]: besideSleepers(url, quick ? 1 : 9) },
    },
    {
      name: "send",
      description:
        "On an idle queue, the time from `send` until a suspended handler goes on, and from `add` until a handler starts.",
      sizeLabel: "jobs",
      figuresOnly: true,
      timing: { samples: 3, budgetMs: 60_000 },
      sizes: [1],
      quickSizes: [],
      subjects: { [FROM_SEND]: sending(url), [FROM_ADD]: quietTenant(url) },
    },
    {
      name: "long-run",
      description: "One job takes so many steps, one after another.",
      ...perStep,
      sizes: [100, 1000],
      subjects: { [OURS]: manySteps(url, inOneRun) },
    },
    {
      name: "fan-out",
      description: "One job makes so many `job.call`s with `step` at once, and adds up their results.",
      ...perStep,
      sizes: [500, 5000],
      subjects: { [OURS]: manySteps(url, fannedOut) },
    },
  ];
}

function asleep(results: Lookup, figure: string): number {
  return results.figure("asleep", OURS, MILLION, figure);
}

function medianWait(results: Lookup, subject: string): number {
  return results.figure("send", subject, 1, "median, ms");
}

function linear(name: string, workload: string, size: number): Target {
  return {
    name,
    atMost: 1.5,
    value: (results) => results.ns(workload, OURS, size) / results.ns(workload, OURS, size / 10),
  };
}

export const STEP_TARGETS: Target[] = [
  {
    name: "Workflows of three steps, against DBOS at its better pool size",
    atLeast: 5,
    value: (results) => leadOver(results, "three-steps", Object.keys(DBOS_POOLS)),
  },
  {
    name: "A claim beside a million sleeping workflows, against none",
    atMost: 1.5,
    value: (results) => asleep(results, CLAIM) / asleep(results, CLAIM_WITH_NONE),
  },
  {
    name: "The worker's heap for each of a million sleeping workflows, with half a pointer allowed for noise",
    atMost: 4,
    unit: "bytes",
    value: (results) => asleep(results, HEAP),
  },
  {
    name: "The time from send until the handler goes on, against that from add to start",
    atMost: 2,
    value: (results) => medianWait(results, FROM_SEND) / medianWait(results, FROM_ADD),
  },
  linear("The time for each of 1,000 steps in one run, against 100", "long-run", 1000),
  linear("The time for each call of a fan-out of 5,000, against one of 500", "fan-out", 5000),
];
