import type { BackendFactory } from "@dispatchq/core";
import {
  type Context,
  geometricMean,
  type Lookup,
  type Subject,
  type Suite,
  type Trial,
  type Workload,
} from "../../harness/index.js";
import { behindDispatcher } from "../backends/queues.js";
import { automatic, requests } from "./compositions.js";
import { BYTES, localities } from "./localities.js";
import {
  bare,
  fillHoldDrain,
  inOrder,
  type Numberer,
  ordered,
  prioritised,
  type QueueFactory,
  reserving,
  singles,
  sliding,
  tenants,
} from "./ordering.js";
import { replay } from "./replay.js";
import { manyNames, waiting } from "./routing.js";
import { BY_ENGINE, BY_LOCALITY, BY_PREDICATE, scan, skip } from "./skipping.js";

type Job = (backend: BackendFactory, size: number) => Trial | Promise<Trial>;

const SKIPPING = {
  sizeLabel: "tasks skipped",
  per: "take",
  sizes: [300, 3000, 30_000, 300_000],
  quickSizes: [300, 30_000],
};
const REPLAYING = { sizeLabel: "copies", sizes: [500, 5000, 50_000], quickSizes: [500] };
const FILLING = { sizeLabel: "depth", sizes: [100, 10_000, 300_000], quickSizes: [1000] };

const OURS = behindDispatcher("twoLevel");
const BARE = "twoLevel";
const QUEUES: Record<string, QueueFactory> = {
  [OURS]: ordered("oldest-first"),
  "eight priorities": prioritised(8),
  "a million priorities": prioritised(1e6),
  fair: ordered("fair"),
  fifo: ordered("fifo"),
  "some reserved": reserving,
  [BARE]: bare,
};
const ORDERINGS: [name: string, compositions: string, numberer: Numberer][] = [
  ["order-ascending", "eight tasks a composition, in order", inOrder],
  ["order-sliding", "about eight tasks a composition, mixed with those of its neighbours", sliding],
  ["order-tenants", "100 compositions that last", tenants],
  ["order-singles", "one task a composition", singles],
];

function orderings(backend: BackendFactory): Workload[] {
  return ORDERINGS.map(([name, compositions, numberer]) => ({
    name,
    description: `Fill, hold and drain under each order, beside the bare backend: ${compositions}.`,
    ...FILLING,
    quickSizes: numberer === inOrder ? [1000] : [],
    subjects: Object.fromEntries(
      Object.entries(QUEUES).map(([subject, make]) => [
        subject,
        (depth: number) => fillHoldDrain(make(backend), numberer, depth),
      ]),
    ),
  }));
}

function overhead(results: Lookup, subject: string): number {
  return geometricMean(
    results.speedups(
      ORDERINGS.map(([name]) => name),
      BARE,
      subject,
    ),
  );
}

/** The cost at the largest size over the cost at the smallest, for the subject where that is worst. */
function growth(results: Lookup, workload: string, subjects = results.subjects(workload)): number {
  const sizes = results.sizes(workload);
  if (sizes.length < 2) return Number.NaN;
  const ratio = (subject: string): number =>
    results.ns(workload, subject, Math.max(...sizes)) / results.ns(workload, subject, Math.min(...sizes));
  return Math.max(...subjects.map(ratio));
}

export default function suite({ backends }: Context): Suite {
  function subjects(job: Job, name = behindDispatcher): Record<string, Subject> {
    const entries = Object.entries(backends);
    return Object.fromEntries(
      entries.map(([key, backend]) => [name(key), (size: number) => job(backend, size)]),
    );
  }

  return {
    description:
      "What Dispatcher adds to a backend: priorities, orders, engine types, locality, waiting engines and requests.",
    peers: [],
    timing: { warmupMs: 100, sampleMs: 120, samples: 3, budgetMs: 5000 },
    workloads: [
      ...orderings(backends.twoLevel),
      {
        name: "skip-engine",
        description: "Take by engine type, past older tasks that suit another type.",
        ...SKIPPING,
        subjects: subjects((backend, size) => skip(backend, BY_ENGINE, size)),
      },
      {
        name: "skip-locality",
        description: "Take by preferred locality, past older tasks whose data is elsewhere.",
        ...SKIPPING,
        subjects: subjects((backend, size) => skip(backend, BY_LOCALITY, size)),
      },
      {
        name: "skip-scan",
        description: "The same take by a predicate, which scans: through where, and on the bare backend.",
        ...SKIPPING,
        quickSizes: [300],
        subjects: {
          ...subjects((backend, size) => skip(backend, BY_PREDICATE, size)),
          ...subjects(scan, (name) => name),
        },
      },
      {
        name: "localities",
        description: "Push 20,000 tasks with a locality each, then take them all by preference.",
        sizeLabel: "localities",
        sizes: [4, 100, 10_000],
        quickSizes: [10_000],
        timing: { rounds: 3 },
        subjects: {
          ...subjects((backend, size) => localities(backend, size, "oldest-first")),
          fair: (size) => localities(backends.twoLevel, size, "fair"),
        },
      },
      {
        name: "many-names",
        description: "Push 20,000 tasks with two engine types and a locality each, then take by both.",
        sizeLabel: "names of each kind",
        sizes: [4, 100, 10_000],
        quickSizes: [100],
        subjects: subjects(manyNames),
      },
      {
        name: "waiting",
        description: "Engines of four types wait in next(), and each push wakes one.",
        sizeLabel: "engines",
        sizes: [8, 1000, 100_000],
        quickSizes: [1000],
        subjects: subjects(waiting),
      },
      {
        name: "automatic",
        description: "Fill without naming compositions, then drain with takeMany.",
        ...FILLING,
        subjects: subjects(automatic),
      },
      {
        name: "requests",
        description: "Fill through open(), four tasks a request, then drain with takeMany.",
        ...FILLING,
        subjects: subjects((backend, depth) => requests(backend, depth, 0)),
      },
      {
        name: "cancelled-requests",
        description: "The same, with 90% of the requests cancelled in random order.",
        ...FILLING,
        subjects: subjects((backend, depth) => requests(backend, depth, 0.9)),
      },
      {
        name: "replay",
        description: "The whole of npm start on its sample: a burst of copies on 32 engines.",
        ...REPLAYING,
        subjects: subjects((backend, copies) => replay(backend, copies, 32)),
      },
      {
        name: "replay-wide",
        description: "The same with an engine for each copy, so that requests advance side by side.",
        ...REPLAYING,
        quickSizes: [],
        subjects: subjects((backend, copies) => replay(backend, copies, copies)),
      },
    ],
    targets: [
      {
        name: "A plain push and take: the cost over bare twoLevel's, geometric mean",
        atMost: 1.5,
        value: (results) => overhead(results, OURS),
      },
      ...["eight priorities", "fair"].map((subject) => ({
        name: `A push and take, ${subject}: the cost over bare twoLevel's, geometric mean`,
        atMost: 3,
        value: (results: Lookup) => overhead(results, subject),
      })),
      {
        name: "A push and take: the cost with 10,000 localities over that with 4",
        atMost: 3,
        value: (results) => growth(results, "localities", [OURS]),
      },
      {
        name: "Memory for each task with 10,000 localities",
        atMost: 500,
        unit: "bytes",
        value: (results) => results.figure("localities", OURS, 10_000, BYTES),
      },
      {
        name: "A take by engine: its cost past the most tasks over the fewest, on the worst backend",
        atMost: 3,
        value: (results) => growth(results, "skip-engine"),
      },
      {
        name: "A take by locality: its cost past the most tasks over the fewest, on the worst backend",
        atMost: 3,
        value: (results) => growth(results, "skip-locality"),
      },
      {
        name: "The replay: a task's cost with the most copies over the fewest, on twoLevel or orderedMap",
        atMost: 2,
        value: (results) => growth(results, "replay", ["twoLevel", "orderedMap"].map(behindDispatcher)),
      },
    ],
  };
}
