import { Executor, type ExecutorOptions } from "@dispatchq/executor";
import Bottleneck from "bottleneck";
import pLimit, { type LimitFunction } from "p-limit";
import { type Subject, seeded, type Trial, type Workload } from "../../harness/index.js";
import { burst, CONCURRENCY, OURS, work } from "./job.js";

export const BESIDE_FULL_KEY = "Executor beside a full key";
export const WITH_LIMITS = "Executor with unused limits";
export const TEN_TIMES_THE_KEYS = "Executor on ten times the keys";
const PER_HOST = 2;
const IN_ALL = 50;
const HOSTS = 1000;
const WAITING = 200_000;

function hostsOf(size: number, count: number): string[] {
  const random = seeded();
  const names = Array.from({ length: count }, (_, host) => `host-${host}.example`);
  return Array.from({ length: size }, () => names[random.below(count)]);
}

function crawler(options?: ExecutorOptions): Executor {
  return new Executor({ concurrency: IN_ALL, limits: { host: { concurrency: PER_HOST } }, ...options });
}

function crawling(size: number, hostCount: number, executor = crawler()): Trial {
  const hosts = hostsOf(size, hostCount);
  return burst(size, (input) => executor.run(() => work(input), { uses: { host: hosts[input] } }));
}

function besideFullKey(size: number): Trial {
  const executor = crawler({ concurrency: IN_ALL + PER_HOST });
  for (let task = 0; task < WAITING; task++)
    executor.run(() => new Promise(() => {}), { uses: { host: "full" } });
  // Nothing is left to warn of when the process exits.
  return { ...crawling(size, HOSTS, executor), close: () => void executor.on("cancel", () => {}).clear() };
}

const nestedLimits: Subject = (size) => {
  const hosts = hostsOf(size, HOSTS);
  const overall = pLimit(IN_ALL);
  const limits = new Map<string, LimitFunction>();
  return burst(size, (input) => {
    let limit = limits.get(hosts[input]);
    if (limit === undefined) {
      limit = pLimit(PER_HOST);
      limits.set(hosts[input], limit);
    }
    return limit(() => overall(() => work(input)));
  });
};

const chainedGroup: Subject = (size) => {
  const hosts = hostsOf(size, HOSTS);
  const overall = new Bottleneck({ maxConcurrent: IN_ALL });
  const group = new Bottleneck.Group({ maxConcurrent: PER_HOST });
  group.on("created", (limiter: Bottleneck) => limiter.chain(overall));
  return burst(size, (input) => group.key(hosts[input]).schedule(() => work(input)));
};

/** Each task needs one of a few hosts and some of one budget, so that now one and now the other is what it lacks. */
function twoLimits(size: number): Trial {
  const executor = crawler({ limits: { host: { concurrency: PER_HOST }, memory: { concurrency: 12 } } });
  const hosts = hostsOf(size, 4);
  return burst(size, (input) =>
    executor.run(() => work(input), { uses: { host: hosts[input], memory: { amount: 1 + (input % 3) } } }),
  );
}

function plainOn(executor: Executor, size: number): Trial {
  return burst(size, (input) => executor.run(() => work(input)));
}

export function limitWorkloads(): Workload[] {
  const description = "A burst of trivial tasks on 1,000 hosts, 2 at a time for each and 50 in all";
  return [
    {
      name: "hosts",
      description: `${description}. The peer is a p-limit for each host around a global one.`,
      sizes: [5000, 50_000],
      timing: { rounds: 2, warmupMs: 800 },
      quickSizes: [700],
      subjects: {
        [OURS]: (size) => crawling(size, HOSTS),
        [TEN_TIMES_THE_KEYS]: (size) => crawling(size, 10 * HOSTS),
        [BESIDE_FULL_KEY]: besideFullKey,
        "p-limit": nestedLimits,
      },
    },
    {
      name: "hosts-bottleneck",
      description: `${description}. The peer is a bottleneck Group, chained to a global limiter. It waits on timers, so the burst is small.`,
      sizes: [1000],
      quickSizes: [],
      timing: { warmupMs: 1, samples: 1, budgetMs: 30_000 },
      subjects: { [OURS]: (size) => crawling(size, HOSTS), bottleneck: chainedGroup },
    },
    {
      name: "two-limits",
      description: "A burst of tasks that each need one of four hosts, and a share of one budget.",
      sizes: [5000, 50_000],
      quickSizes: [700],
      subjects: { [OURS]: twoLimits },
    },
    {
      name: "priorities",
      description: "A burst of tasks with eight priorities, in turn.",
      sizes: [700, 50_000],
      quickSizes: [],
      subjects: {
        [OURS](size) {
          const executor = new Executor({ concurrency: CONCURRENCY });
          return burst(size, (input) => executor.run(() => work(input), { priority: input % 8 }));
        },
      },
    },
    {
      name: "unused-limits",
      description: "A burst with no options, on an executor without named limits and on one with them.",
      sizes: [5000],
      timing: { rounds: 3 },
      quickSizes: [],
      subjects: {
        [OURS]: (size) => plainOn(new Executor({ concurrency: IN_ALL }), size),
        [WITH_LIMITS]: (size) => plainOn(crawler(), size),
      },
    },
  ];
}
