import type { Context, Subject, Suite, Trial, Workload } from "../../harness/index.js";
import { memory, steadyMemory } from "./memory.js";
import * as patterns from "./patterns.js";
import { denque, flaggingFlatqueue, flatqueue, jsSdsl } from "./peers.js";
import { afterOthers, burst, steady } from "./push-and-shift.js";
import { ourQueues, type QueueFactory } from "./queues.js";
import { CANCELS, cancelCompositions, cancelTasks, sweep, takeFromMiddle } from "./removal.js";
import { fewTasks } from "./small.js";
import { SLIDING, UNEVEN } from "./spreads.js";
import { targets } from "./targets.js";
import { traceSuite } from "./trace/index.js";
import { WORST } from "./worst.js";

const DEPTHS = [100, 10_000, 300_000];
const PEERS = { flatqueue, "js-sdsl": jsSdsl, denque };

type Job = (create: QueueFactory, depth: number) => Trial;
type Details = Partial<Workload> & {
  peers?: Record<string, QueueFactory>;
  queues?: Record<string, QueueFactory>;
};

function bursts(pattern: patterns.Pattern): Job {
  return (create, depth) => burst(create, pattern, depth);
}

/** Long enough to turn the whole queue over at least once. */
function steadily(pattern: patterns.Pattern): Job {
  return (create, depth) =>
    steady(create, patterns.generate(pattern, depth, depth + patterns.FEWEST_TASKS), depth);
}

export default function suite({ backends, trace }: Context): Suite {
  if (trace !== undefined) return traceSuite(trace, backends);
  const ours = ourQueues(backends);

  function workload(
    name: string,
    description: string,
    job: Job,
    { peers = PEERS, queues = ours, ...details }: Details = {},
  ): Workload {
    const subjects: Record<string, Subject> = {};
    for (const [subject, create] of Object.entries({ ...queues, ...peers }))
      subjects[subject] = (depth) => job(create, depth);
    return { name, description, sizeLabel: "depth", sizes: DEPTHS, quickSizes: [1000], subjects, ...details };
  }

  function weigh(
    name: string,
    description: string,
    pattern: patterns.Pattern,
    details: Details,
    job = memory,
  ): Workload {
    const timing = { warmupMs: 0, sampleMs: 0, samples: 1, budgetMs: 20_000 };
    return workload(name, description, (create, depth) => job(create, pattern, depth), {
      timing,
      figuresOnly: true,
      ...details,
    });
  }

  const amongOthers: Job = (create, depth) => {
    afterOthers(Object.values(ours), [patterns.interleaved, patterns.timestamps]);
    return burst(create, patterns.interleaved, depth);
  };
  const followUps: Job = (create, depth) =>
    steady(create, patterns.followUps(depth, Math.max(depth, patterns.FEWEST_TASKS)), depth);
  const timers: Job = (create, depth) =>
    steady(create, patterns.timers(depth, Math.max(depth, patterns.FEWEST_TASKS)), depth);
  const { linkedList: _list, orderedMap: _map, ...contenders } = backends;
  /** The other backends and peers are far behind on these, and would only make the suite slow. */
  const againstHeap = {
    queues: contenders as Record<string, QueueFactory>,
    peers: { flatqueue },
    quickSizes: [],
  };
  const timing = { warmupMs: 120, sampleMs: 100, samples: 3, budgetMs: 15_000, rounds: 2 };
  const fullRunsOnly = { quickSizes: [] };

  return {
    description:
      "Each backend, and Dispatcher on the default one, beside a binary heap, a tree and a plain FIFO queue.",
    peers: Object.keys(PEERS),
    timing: { warmupMs: 120, sampleMs: 100, samples: 3, budgetMs: 4000 },
    targets,
    workloads: [
      workload(
        "in-order",
        "Fill, then drain. Compositions of about eight tasks arrive in order.",
        bursts(patterns.inOrder),
      ),
      workload(
        "interleaved",
        "Fill, then drain. The tasks of such compositions arrive shuffled together.",
        bursts(patterns.interleaved),
      ),
      workload(
        "one-each-in-order",
        "Fill, then drain. One task a composition, in order.",
        bursts(patterns.ascending),
        fullRunsOnly,
      ),
      workload("one-each", "Fill, then drain. One task a composition, shuffled.", bursts(patterns.shuffled)),
      workload(
        "sparse",
        "Fill, then drain. One task a composition, each a random 32-bit number.",
        bursts(patterns.sparse),
      ),
      workload(
        "sparse-interleaved",
        "Fill, then drain. As interleaved, with composition numbers 1,000 apart.",
        bursts(patterns.sparseInterleaved),
        fullRunsOnly,
      ),
      workload(
        "reversed",
        "Fill, then drain. Compositions arrive youngest first.",
        bursts(patterns.reversed),
        fullRunsOnly,
      ),
      workload(
        "timestamps",
        "Fill, then drain. Compositions are millisecond timestamps, slightly out of order.",
        bursts(patterns.timestamps),
        fullRunsOnly,
      ),
      workload(
        "one-composition",
        "Fill, then drain. Every task is in the same composition.",
        bursts(patterns.oneComposition),
        fullRunsOnly,
      ),
      workload(
        "emptying",
        "A queue that keeps emptying: a few new compositions, then none.",
        bursts(patterns.ascending),
        { ...againstHeap, sizes: [1, 8], timing },
      ),
      workload("small", "Make a queue, push a few shuffled tasks, and shift them.", fewTasks, {
        ...againstHeap,
        sizes: [1, 3, 8],
      }),
      workload(
        "shared-process",
        "As interleaved, in a process that has already used every backend, on small and large numbers.",
        amongOthers,
        { sizes: [10_000], ...fullRunsOnly },
      ),
      workload(
        "steady-in-order",
        "Shift and push in turn at a steady depth. Compositions arrive in order.",
        steadily(patterns.inOrder),
        fullRunsOnly,
      ),
      workload(
        "steady-interleaved",
        "Shift and push in turn at a steady depth. Compositions arrive shuffled together.",
        steadily(patterns.interleaved),
        fullRunsOnly,
      ),
      workload(
        "steady-follow-ups",
        "Shift and push in turn. Most tasks queue their request's next step, which goes to the front.",
        followUps,
      ),
      workload(
        "steady-timers",
        "Shift and push in turn. Each task queues another, an exponentially distributed time after its own.",
        timers,
        againstHeap,
      ),
      ...Object.entries(SLIDING).map(([name, [composition, pattern]]) =>
        workload(
          name,
          `Shift and push in turn. Task i is at p = i + random() × depth, and its composition is ${composition}.`,
          steadily(pattern),
          { ...againstHeap, sizes: [200, 20_000, 700_000], timing },
        ),
      ),
      ...Object.entries(UNEVEN).map(([name, [numbers, pattern]]) =>
        workload(name, `Fill, then drain. ${numbers}`, bursts(pattern), {
          ...againstHeap,
          sizes: [100, 10_000, 300_000],
        }),
      ),
      ...Object.entries(WORST).map(([name, [description, job]]) =>
        workload(name, description, job, {
          ...againstHeap,
          peers: { flatqueue: flaggingFlatqueue },
          sizes: [50_000, 500_000],
          timing: { budgetMs: 10_000 },
        }),
      ),
      workload(
        "take-middle",
        "Take a task from the middle half of the queue by a predicate, and push another.",
        takeFromMiddle,
        { per: "take", sizes: [100, 1000, 10_000, 100_000] },
      ),
      workload("take-many", "Fill, take one task in ten with a single takeMany, then drain.", sweep, {
        peers: { "js-sdsl": jsSdsl },
        sizes: [100, 100_000],
        ...fullRunsOnly,
      }),
      workload(
        "remove-ticket",
        "Fill, cancel 90% by ticket in random order, then drain. flatqueue only flags them.",
        (create, depth) => cancelTasks(create, depth, 90, patterns.inOrder),
        { peers: { flatqueue: flaggingFlatqueue, "js-sdsl": jsSdsl } },
      ),
      ...CANCELS.map((percent) =>
        workload(
          `cancel-${percent}`,
          `As interleaved, with ${percent}% cancelled by ticket in random order before the drain. flatqueue only flags them.`,
          (create, depth) => cancelTasks(create, depth, percent, patterns.interleaved),
          { ...againstHeap, peers: { flatqueue: flaggingFlatqueue } },
        ),
      ),
      workload(
        "remove-composition",
        "Fill, cancel 90% of the compositions in random order, then drain.",
        cancelCompositions,
        { peers: { "js-sdsl": jsSdsl } },
      ),
      // Storage grows in steps. At 300,000 twoLevel has just taken one, which is its worst.
      weigh("memory-dense", "Memory, with compositions of about eight tasks.", patterns.inOrder, {
        sizes: [300_000],
        quickSizes: [70_000],
      }),
      weigh("memory-one-each", "Memory, with one task a composition.", patterns.ascending, {
        sizes: [300_000],
        ...fullRunsOnly,
      }),
      weigh("memory-shuffled", "Memory, with one task a composition, shuffled.", patterns.shuffled, {
        ...againstHeap,
        sizes: [300_000],
      }),
      weigh("memory-sparse-shuffled", "Memory, with random 32-bit numbers.", patterns.sparse, {
        ...againstHeap,
        sizes: [300_000],
      }),
      weigh(
        "memory-steady",
        "Memory, once a queue of sliding-sparse has turned over.",
        SLIDING["sliding-sparse"][1],
        {
          ...againstHeap,
          sizes: [700_000],
        },
        steadyMemory,
      ),
      weigh("memory-sparse", "Memory, with compositions about 2,000 apart.", patterns.sparseAscending, {
        sizes: [1_000_000],
        ...fullRunsOnly,
      }),
    ],
  };
}
