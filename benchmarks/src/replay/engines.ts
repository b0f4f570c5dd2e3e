import type { Dispatcher } from "@dispatchq/dispatcher";
import type { Scenario } from "./scenario.js";

/** What the engines ask of a dispatcher. */
export type Queue = Pick<Dispatcher<number>, "push" | "take">;

/** Hears of a task that an engine has taken, and the ticks that it will run for. */
export type Started = (task: number, ticks: number) => void;

/** The engines of a replay, with the queue that feeds them. */
export interface Engines {
  /** Over all the tasks so far. */
  readonly movedBytes: number;
  /** Queues a task that is ready. */
  push(task: number, composition: number): void;
  /** Lets the idle engines take tasks. */
  start(started: Started): void;
  /** Frees a task's engine. */
  end(task: number): void;
}

/** Engines that are all alike, on one machine. */
export class UniformEngines implements Engines {
  readonly movedBytes = 0;
  private readonly queue: Queue;
  private readonly runtimes: Float64Array;
  private idle: number;

  constructor({ engines, runtimes }: Scenario, queue: Queue) {
    this.queue = queue;
    this.runtimes = runtimes;
    this.idle = engines;
  }

  push(task: number, composition: number): void {
    this.queue.push(task, { lane: "compute", composition });
  }

  start(started: Started): void {
    for (; this.idle > 0; this.idle--) {
      const task = this.queue.take({ lane: "compute" });
      if (task === undefined) return;
      started(task, this.runtimes[task % this.runtimes.length]);
    }
  }

  end(): void {
    this.idle++;
  }
}
