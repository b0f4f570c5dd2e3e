import assert from "node:assert/strict";
import { Dispatcher } from "@dispatchq/dispatcher";
import { mean, seeded, sum, type Trial, trial } from "../../harness/index.js";
import { bestCap } from "../../replay/best-cap.js";
import { type Completion, completion } from "../../replay/completion.js";
import type { Queue } from "../../replay/engines.js";
import { DEFAULT_BANDWIDTH as bandwidth, DEFAULT_ENGINES as engines } from "../../replay/options.js";
import { readWorkflow } from "../../replay/read-workflow.js";
import { createScenario, taskCount } from "../../replay/scenario.js";
import { type Policy, type Schedule, Simulation } from "../../replay/simulation.js";

export const MEAN = "mean, s";
export const P99 = "p99, s";
export const CAP = "best cap";
export const MOVED = "MB moved for a request";
/** At this load, in percent, every copy arrives at once. */
export const ALL_AT_ONCE = Infinity;
/** One random arrival pattern can favour either policy, so each load is the mean of several. */
export const SEEDS = 10;

export interface Shape {
  copies: number;
  load: number;
  nodes?: number;
}

/**
 * Copies arrive at random (a Poisson process), bringing `load` percent of the work that the engines can do.
 * Capped FIFO with no cap gets the one that is best over all the seeds.
 */
export async function underLoad(
  path: string,
  policy: Policy,
  { copies, load, nodes }: Shape,
): Promise<Trial> {
  const machines = nodes === undefined ? undefined : { nodes, bandwidth };
  const workflow = await readWorkflow(path, { withData: machines !== undefined });
  const work = sum(workflow.runtimes);
  const gap = (100 * work) / (engines * load);
  const scenarios = Array.from({ length: load === ALL_AT_ONCE ? 1 : SEEDS }, (_, seed) => {
    const random = seeded(seed + 1);
    let time = 0;
    const arrival = (): number => {
      time -= gap * Math.log(1 - random.fraction());
      return time;
    };
    return createScenario([workflow], { copies, engines, arrival, machines });
  });
  const replay = (cap: number | undefined): (Completion & { movedBytes: number })[] =>
    scenarios.map((scenario) => {
      const schedule = new Simulation(scenario, new Dispatcher(), { ...policy, cap }).run();
      return { ...completion(scenario, schedule), movedBytes: schedule.movedBytes };
    });
  const meanOf = (all: Completion[]): number => mean(all.map(({ meanSeconds }) => meanSeconds));
  const searches = policy.order === "capped-fifo" && policy.cap === undefined;
  const best = searches ? bestCap(copies, (cap) => meanOf(replay(cap))) : undefined;
  return trial({
    operations: sum(scenarios.map(taskCount)),
    run: () => replay(best ?? policy.cap),
    check(all) {
      const soonest = (0.999_999 * copies * work) / engines;
      for (const { makespanSeconds } of all) assert(makespanSeconds >= soonest, "some work was not done");
    },
    figures: (all) => ({
      ...(machines && { [MOVED]: mean(all.map(({ movedBytes }) => movedBytes)) / copies / 1e6 }),
      [MEAN]: meanOf(all),
      [P99]: mean(all.map(({ p99Seconds }) => p99Seconds)),
      ...(best !== undefined && { [CAP]: best }),
    }),
  });
}

/** Times a burst in which every engine prefers the tasks that are local to its machine. */
export async function preferring(
  path: string,
  create: () => Queue,
  copies: number,
  nodes: number,
): Promise<Trial> {
  const workflow = await readWorkflow(path, { withData: true });
  const scenario = createScenario([workflow], {
    copies,
    engines,
    arrival: () => 0,
    machines: { nodes, bandwidth },
  });
  const run = (queue: Queue): Schedule =>
    new Simulation(scenario, queue, { order: "oldest-first", prefer: true }).run();
  const fingerprints = new Set<number>();
  return trial({
    operations: taskCount(scenario),
    run: () => run(create()),
    check: ({ fingerprint }) => void fingerprints.add(fingerprint),
    // Only now, since running a second queue would slow the code that the two share.
    close: () => assert.deepEqual([...fingerprints], [run(new Dispatcher()).fingerprint]),
  });
}
