import type { ClusterPlan } from "./cluster-plan.js";
import type { Engines, Queue, Started } from "./engines.js";
import { Pool } from "./pool.js";
import { type Scenario, taskCount } from "./scenario.js";
import { Storage } from "./storage.js";

/** Engines on several machines. A task first fetches those of its inputs that other machines hold. */
export class Cluster implements Engines {
  movedBytes = 0;
  private readonly scenario: Scenario;
  private readonly plan: ClusterPlan;
  private readonly queue: Queue;
  private readonly storage: Storage;
  /** The ordinary engines, then the special ones if any task needs them. */
  private readonly pools: Pool[];
  /** Each machine's name as a locality. There are none unless engines prefer local tasks. */
  private readonly localities: string[] | undefined;
  private readonly machineOf: Int16Array;

  constructor(scenario: Scenario, plan: ClusterPlan, queue: Queue, prefer: boolean) {
    const { nodes } = plan;
    this.scenario = scenario;
    this.plan = plan;
    this.queue = queue;
    this.storage = new Storage(plan, scenario.rounds);
    this.pools = plan.special.includes(true)
      ? [new Pool("ordinary", scenario.engines, nodes), new Pool("special", nodes, nodes)]
      : [new Pool(undefined, scenario.engines, nodes)];
    this.localities = prefer ? Array.from({ length: nodes }, (_, machine) => `node-${machine}`) : undefined;
    this.machineOf = new Int16Array(taskCount(scenario));
  }

  push(task: number, composition: number): void {
    const pool = this.poolFor(task);
    const machine = this.localities && this.storage.bestMachine(task);
    const locality = machine === undefined ? undefined : this.localities?.[machine];
    this.queue.push(task, { lane: "compute", composition, engines: pool.types, locality });
    if (machine !== undefined) pool.called.push(machine);
  }

  start(started: Started): void {
    for (const pool of this.pools) {
      // As with engines that wait in `next()`, one that prefers a new task has it before any other idle engine.
      for (const machine of pool.called) if (pool.hasIdle(machine)) this.take(pool, machine, started);
      pool.called.length = 0;
      let machine = pool.next();
      while (machine !== undefined && this.take(pool, machine, started)) machine = pool.next();
    }
  }

  end(task: number): void {
    this.storage.write(task, this.machineOf[task]);
    this.poolFor(task).free(this.machineOf[task]);
  }

  /** Whether there was a task for the machine's idle engine. */
  private take(pool: Pool, machine: number, started: Started): boolean {
    const task = this.queue.take({ lane: "compute", engine: pool.type, prefer: this.localities?.[machine] });
    if (task === undefined) return false;
    const { runtimes, ticksPerSecond } = this.scenario;
    const bytes = this.storage.bytesToFetch(task, machine);
    pool.occupy(machine);
    this.machineOf[task] = machine;
    this.movedBytes += bytes;
    started(
      task,
      runtimes[task % runtimes.length] + Math.round((bytes / this.plan.bandwidth) * ticksPerSecond),
    );
    return true;
  }

  private poolFor(task: number): Pool {
    const { special } = this.plan;
    return this.pools[special[task % special.length] ? 1 : 0];
  }
}
