import assert from "node:assert/strict";
import { AsyncLocalStorage } from "node:async_hooks";
import { Executor, type ExecutorOptions, RetryAfterError } from "@dispatchq/executor";
import { seeded, type Trial, trial } from "../../harness/index.js";
import { simulate, sleep } from "./clock.js";
import { DEADLINE, drive, QUERIES, SETTINGS, SHARE } from "./traffic.js";

export const RAMP = "time to reach 200, ms";

export interface Scenario {
  /** In each phase: how many queries the database serves at once, and their mean time. */
  phases: [servers: number, ms: number][];
  minutes?: number;
  processes?: number;
  /** How far each process's wall clock is ahead of the last one's, in ms. */
  skew?: number;
  /** A query's time over the mean, from a random fraction. Default: from 0.5 to 1.5. */
  spread?: (fraction: number) => number;
  refuses?: boolean;
  computes?: boolean;
  settings?: ExecutorOptions;
}

/** A database that queues what it cannot serve yet, or else refuses it. */
function database({ phases, refuses, spread = (fraction) => 0.5 + fraction }: Scenario) {
  const random = seeded();
  const servers = new Executor({ order: "fifo" });
  let mean = 0;
  return {
    enter(phase: number): void {
      servers.configure({ concurrency: phases[phase][0] });
      mean = phases[phase][1];
    },
    async query(): Promise<void> {
      const { running, concurrency } = servers.stats().io;
      if (!refuses || running < concurrency)
        return servers.run(() => sleep(mean * spread(random.fraction())));
      await sleep(1);
      throw new RetryAfterError(100);
    },
  };
}

/** The service of the overload recipe. */
function service(
  { settings = SETTINGS, computes }: Scenario,
  query: () => Promise<void>,
): () => Promise<void> {
  const executor = new Executor(settings);
  const parse = executor.wrap(() => sleep(3), { lane: "compute" });
  const load = executor.wrap(query);
  const page = async (): Promise<void> => {
    if (computes) await parse();
    for (let step = 0; step < QUERIES; step++) await load();
  };
  return () => executor.compose(page, { timeout: DEADLINE });
}

export function overloaded(scenario: Scenario, load: number): Trial {
  const { phases, minutes = 2, processes = 1, skew = 0 } = scenario;
  const process = new AsyncLocalStorage<number>();
  async function run(): Promise<number> {
    const random = seeded();
    const { enter, query } = database(scenario);
    const services = Array.from({ length: processes }, () => service(scenario, query));
    let share = Promise.resolve(Number.NaN);
    const traffic = {
      capacities: phases.map(([servers, ms]) => (1000 * servers) / (QUERIES * ms)),
      phaseMs: (60_000 * minutes) / phases.length,
      load,
      onPhase: enter,
      send(): Promise<boolean> {
        const index = random.below(processes);
        return process.run(index, services[index]).then(
          () => true,
          () => false,
        );
      },
    };
    await simulate(
      () => {
        share = drive(traffic);
      },
      () => skew * (process.getStore() ?? 0),
    );
    return share;
  }
  return trial({
    run,
    check: (share) => assert(share >= 0 && share < 110),
    figures: (share) => ({ [SHARE]: share }),
  });
}

/** Tasks of 20 ms, on a backend with no limit. */
export function ramping(size: number): Trial {
  async function run(): Promise<number> {
    const executor = new Executor({ concurrency: "auto" });
    let reachedAt = Infinity;
    const task = (): Promise<void> => {
      if (executor.stats().io.running >= 200) reachedAt = Math.min(reachedAt, performance.now());
      return sleep(20);
    };
    await simulate(() => {
      for (let count = 0; count < size; count++) executor.run(task);
    });
    return reachedAt;
  }
  return trial({ run, check: (time) => assert(time > 0), figures: (time) => ({ [RAMP]: time }) });
}
