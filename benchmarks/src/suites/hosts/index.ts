import type { Context, Subject, Suite, Trial, Workload } from "../../harness/index.js";
import {
  aborting,
  compositions,
  distinctPriorities,
  fewPriorities,
  onePriority,
  priorities,
  reprioritising,
  type Swap,
} from "./p-queue-trials.js";
import { overload, tinyTasks } from "./piscina-trials.js";

const OURS = "twoLevel";
const OWN = "own queue";
const SMALL = [10, 1000];
const LARGE = 100_000;
const REQUESTS = 200;
/** At this size a full garbage collection falls into about every third run, so a few samples mislead. */
const LARGE_TIMING = { samples: 5, sampleMs: 300, budgetMs: 12_000 };

function workloads({ backends }: Context): Workload[] {
  const subjects = (make: (swap: Swap, size: number) => Trial): Record<string, Subject> =>
    Object.fromEntries(
      Object.entries({ ...backends, [OWN]: undefined }).map(([name, swap]) => [
        name,
        (size: number) => make(swap, size),
      ]),
    );
  return [
    {
      name: "p-queue-mixed",
      description: "p-queue: add tasks with ten priorities in random order, then run them all.",
      sizes: [...SMALL, LARGE],
      quickSizes: [1000],
      timing: { ...LARGE_TIMING, rounds: 2 },
      subjects: subjects((swap, size) => priorities(swap, size, fewPriorities)),
    },
    {
      name: "p-queue-single",
      description:
        "p-queue: add tasks with one priority, then run them all. The best case for its own queue.",
      sizes: [10, LARGE],
      quickSizes: [10],
      timing: { ...LARGE_TIMING, rounds: 2 },
      subjects: subjects((swap, size) => priorities(swap, size, onePriority)),
    },
    {
      name: "p-queue-distinct",
      description: "p-queue: every task has a different, fractional priority.",
      sizes: [30_000],
      quickSizes: [1000],
      subjects: subjects((swap, size) => priorities(swap, size, distinctPriorities)),
    },
    {
      name: "p-queue-compositions",
      description:
        "p-queue: about ten tasks a composition, in random order. Its own queue gets the negated composition as a priority.",
      sizes: [10_000],
      quickSizes: [1000],
      subjects: subjects(compositions),
    },
    {
      name: "p-queue-set-priority",
      description: "p-queue: change the priority of every queued task, in random order.",
      per: "setPriority",
      sizes: [5000],
      quickSizes: [200],
      subjects: subjects(reprioritising),
    },
    {
      name: "p-queue-abort",
      description: "p-queue: abort a random half of the queued tasks, each by its own signal.",
      per: "abort",
      sizes: [10_000],
      quickSizes: [200],
      subjects: subjects(aborting),
    },
    {
      name: "piscina-tiny",
      description: "Piscina on two threads: tasks that add one to a number, submitted at once.",
      sizes: [2000],
      quickSizes: [200],
      timing: { rounds: 2, warmupMs: 400, sampleMs: 500 },
      subjects: subjects(tinyTasks),
    },
    {
      name: "piscina-overload",
      description:
        "Piscina on two threads: requests arrive at once, and each runs five 0.2 ms tasks in turn.",
      sizeLabel: "requests",
      per: "request",
      sizes: [REQUESTS],
      quickSizes: [20],
      subjects: subjects(overload),
    },
  ];
}

export default function suite(context: Context): Suite {
  return {
    description: "Each backend inside the real p-queue and Piscina, against the host with its own queue.",
    peers: ["p-queue", "piscina"],
    timing: { samples: 3, sampleMs: 200, repeatWithinMs: 6000 },
    workloads: workloads(context),
    targets: [
      {
        name: "p-queue on twoLevel against its own queue, 100,000 tasks of mixed priorities",
        atLeast: 5,
        value: (results) => results.speedup("p-queue-mixed", OURS, OWN, LARGE),
      },
      {
        name: "p-queue on twoLevel against its own queue, the worst small or single-priority load",
        atLeast: 0.9,
        value: (results) => Math.min(...results.speedups(["p-queue-mixed", "p-queue-single"], OURS, OWN)),
      },
      {
        name: "Piscina on twoLevel against its own queue, tiny tasks",
        atLeast: 0.95,
        value: (results) => Math.min(...results.speedups("piscina-tiny", OURS, OWN)),
      },
      {
        name: "Piscina under overload: mean completion time on its own queue over that on twoLevel",
        atLeast: 1,
        value(results) {
          const meanMs = (subject: string): number =>
            results.figure("piscina-overload", subject, REQUESTS, "mean completion, ms");
          return meanMs(OWN) / meanMs(OURS);
        },
      },
    ],
  };
}
