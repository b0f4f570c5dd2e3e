import { type Lookup, type Suite, sum, type Target } from "../../harness/index.js";
import { keyedSubjects } from "./keys.js";
import { leftovers, pathTasks } from "./paths.js";
import { sequence } from "./sequence.js";
import { writersWorkload } from "./writers.js";

const WITHOUT_REUSE = ["Updater", "fair lock", "unfair lock", "retrying"];
const HASH_ROUNDS = 500;

function pathGrowth(name: string, subject: string): Target {
  const value = (results: Lookup): number =>
    results.ns("paths", subject, 50_000) / results.ns("paths", subject, 5000);
  return { name, atMost: 2, value };
}

export default function suite(): Suite {
  return {
    description:
      "Keys and paths on an executor with default settings, the sequencer, and remedies for lost races on a " +
      "compare-and-swap store whose reads and writes each take 1 ms.",
    peers: ["async-lock"],
    timing: { repeatWithinMs: 4000 },
    workloads: [
      {
        name: "700 keys",
        description: "A burst of trivial async tasks, each on one of 700 keys.",
        sizes: [1000, 50_000, 500_000],
        quickSizes: [5000],
        timing: { rounds: 2, warmupMs: 400, samples: 3 },
        subjects: keyedSubjects(700),
      },
      {
        name: "one key",
        description: "A burst of tasks that all share one key.",
        sizes: [1000, 50_000],
        quickSizes: [1000],
        timing: { samples: 3 },
        subjects: keyedSubjects(1),
      },
      {
        name: "distinct keys",
        description: "A burst of tasks, each on a key of its own.",
        sizes: [1000, 50_000],
        quickSizes: [1000],
        subjects: keyedSubjects("distinct"),
      },
      {
        name: "paths",
        description: "A burst of tasks on paths four deep, without and with every 50th on their common root.",
        sizes: [5000, 50_000],
        quickSizes: [5000],
        timing: { rounds: 3, samples: 3 },
        subjects: {
          "leaves only": (size) => pathTasks(size, Infinity),
          "with the root": (size) => pathTasks(size, 50),
        },
      },
      {
        name: "leftovers",
        description: "What stays in memory after tasks whose keys and paths never come again.",
        sizes: [1_000_000],
        quickSizes: [20_000],
        figuresOnly: true,
        timing: { warmupMs: 0, samples: 1 },
        subjects: { Executor: leftovers },
      },
      {
        name: "sequencer",
        description: "Numbered events that arrive in order, shuffled within each 100, and wholly shuffled.",
        sizeLabel: "events",
        per: "event",
        sizes: [5000, 50_000],
        quickSizes: [5000],
        subjects: {
          "in order": (size) => sequence(size, 1),
          "nearly in order": (size) => sequence(size, 100),
          shuffled: (size) => sequence(size, size),
        },
      },
      writersWorkload(
        {
          name: "counter",
          description: "Writers increment one key. The fair lock is async-lock; the unfair one is polled.",
          sizes: [100],
          quickSizes: [3],
        },
        { keys: 1, hashRounds: 0, owners: 1, updates: 500 },
        WITHOUT_REUSE,
      ),
      writersWorkload(
        {
          name: "merges on one key",
          description: "Writers merge into one key. A merge costs 500 rounds of SHA-256 HMAC.",
          sizes: [1, 10, 100, 1000],
          quickSizes: [],
        },
        { keys: 1, hashRounds: HASH_ROUNDS, owners: 1, updates: 200 },
      ),
      writersWorkload(
        {
          name: "merges on 50 keys",
          description: "The same merges, spread over 50 keys.",
          sizes: [1, 10, 100, 1000],
          quickSizes: [],
        },
        { keys: 50, hashRounds: HASH_ROUNDS, owners: 1, updates: 1000 },
      ),
      writersWorkload(
        {
          name: "two owners racing",
          description:
            "The same merges on one key, through two updaters or locks that know nothing of each other.",
          sizes: [10, 100, 1000],
          quickSizes: [2],
        },
        { keys: 1, hashRounds: HASH_ROUNDS, owners: 2, updates: 400 },
        ["Updater", "Updater with reuse", "fair lock"],
      ),
    ],
    targets: [
      pathGrowth("cost of a path task when ten times as many are queued", "leaves only"),
      pathGrowth("the same, with every 50th task on the root", "with the root"),
      {
        name: "memory left by a finished key and path",
        atMost: 1,
        unit: "bytes",
        value: (results) => results.figure("leftovers", "Executor", 1_000_000, "bytes left a task"),
      },
      {
        name: "Updater with 100 writers on a counter, against a fair lock",
        atLeast: 50,
        value: (results) => results.speedup("counter", "Updater", "fair lock", 100),
      },
      {
        name: "updates that Updater gave up with 100 writers",
        atMost: 0,
        unit: "updates",
        value: (results) =>
          sum(
            ["counter", "merges on one key", "merges on 50 keys", "two owners racing"].map((workload) =>
              results.figure(workload, "Updater", 100, "failures"),
            ),
          ),
      },
    ],
  };
}
