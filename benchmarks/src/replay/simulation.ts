import FlatQueue from "flatqueue";
import { Cluster } from "./cluster.js";
import { type Engines, type Queue, UniformEngines } from "./engines.js";
import { type Scenario, taskCount } from "./scenario.js";

export type Order = "oldest-first" | "fifo" | "capped-fifo";

export interface Policy {
  order: Order;
  /** Whether an engine prefers the tasks that are local to its machine. */
  prefer?: boolean;
  /** For "capped-fifo": the most copies under way. The rest wait outside the queue, in order of arrival. */
  cap?: number;
}

export interface Schedule {
  /** When each copy ended, in ticks. */
  ends: Float64Array;
  /** A hash of the order in which the tasks started, which fixes the whole schedule. */
  fingerprint: number;
  movedBytes: number;
}

/**
 * One replay in simulated time, with every task passing through a real queue.
 *
 * At each instant, tasks end (oldest copy first, then in file order) and push their ready children; then copies
 * arrive, and start as far as the cap allows; then the idle engines take. A task with no runtime ends in a further step
 * at the same instant.
 * Beside the queue, a task costs O(its children + its files + log engines).
 */
export class Simulation {
  private readonly scenario: Scenario;
  private readonly engines: Engines;
  private readonly oldestFirst: boolean;
  private readonly cap: number;
  /** The running tasks, by the time at which they end. */
  private readonly running = new FlatQueue<number>();
  private readonly endedParents: Int32Array;
  /** For each copy, how many of its tasks are queued or running. */
  private readonly active: Int32Array;
  private readonly ends: Float64Array;
  private readonly steps: Int32Array;
  private now = 0;
  private admitted = 0;
  private underWay = 0;
  private fingerprint = 0;

  /** `steps[0]` counts the pushes and takes so far, for another thread to watch. */
  constructor(
    scenario: Scenario,
    queue: Queue,
    { order, prefer = false, cap = Infinity }: Policy,
    steps: Int32Array = new Int32Array(1),
  ) {
    this.scenario = scenario;
    this.engines = scenario.cluster
      ? new Cluster(scenario, scenario.cluster, queue, prefer)
      : new UniformEngines(scenario, queue);
    this.oldestFirst = order === "oldest-first";
    this.cap = cap;
    this.active = new Int32Array(scenario.arrivals.length);
    this.endedParents = new Int32Array(taskCount(scenario));
    this.ends = new Float64Array(scenario.arrivals.length);
    this.steps = steps.fill(0);
  }

  run(): Schedule {
    for (let now = this.nextInstant(); now !== Infinity; now = this.nextInstant()) {
      this.now = now;
      this.endTasks(now);
      this.admitCopies(now);
      this.engines.start(this.started);
    }
    return { ends: this.ends, fingerprint: this.fingerprint, movedBytes: this.engines.movedBytes };
  }

  private nextInstant(): number {
    return Math.min(this.nextAdmission(), this.running.peekValue() ?? Infinity);
  }

  /** When the next copy arrives, or arrived, if there is room for it. */
  private nextAdmission(): number {
    const { arrivals } = this.scenario;
    return this.admitted < arrivals.length && this.underWay < this.cap ? arrivals[this.admitted] : Infinity;
  }

  private endTasks(now: number): void {
    const { running } = this;
    const ended: number[] = [];
    while (running.peekValue() === now) ended.push(running.pop() as number);
    // The heap leaves ties in no particular order.
    if (ended.length > 1) ended.sort((a, b) => a - b);
    for (const task of ended) this.end(task, now);
  }

  private end(task: number, now: number): void {
    const { runtimes, roots, workflowOf, childrenStart, children, parentCounts } = this.scenario;
    const round = Math.floor(task / runtimes.length);
    const first = round * runtimes.length;
    const index = task - first;
    const copy = round * roots.length + workflowOf[index];
    this.ends[copy] = now;
    this.engines.end(task);
    for (let edge = childrenStart[index]; edge < childrenStart[index + 1]; edge++) {
      const child = children[edge];
      if (++this.endedParents[first + child] === parentCounts[child]) this.push(first + child, copy);
    }
    if (--this.active[copy] === 0) this.underWay--;
  }

  private admitCopies(now: number): void {
    const { roots, runtimes } = this.scenario;
    while (this.nextAdmission() <= now) {
      const copy = this.admitted++;
      this.underWay++;
      const first = Math.floor(copy / roots.length) * runtimes.length;
      for (const root of roots[copy % roots.length]) this.push(first + root, copy);
    }
  }

  private push(task: number, copy: number): void {
    // One composition for everything leaves only the order of arrival: FIFO.
    this.engines.push(task, this.oldestFirst ? copy : 0);
    this.active[copy]++;
    this.steps[0]++;
  }

  private readonly started = (task: number, ticks: number): void => {
    this.steps[0]++;
    this.running.push(task, this.now + ticks);
    const mixed = Math.imul(this.fingerprint ^ task, 0x9e3779b1);
    this.fingerprint = mixed ^ (mixed >>> 15);
  };
}
