import { randomBytes } from "node:crypto";
import type { WorkSettings } from "./options.js";
import { RunningWorker, type Worker } from "./worker.js";
import type { Workplace } from "./workplace.js";

/** The workers of one queue object. */
export class Workers {
  /** Begins the id of each. */
  readonly id = randomBytes(9).toString("base64url");
  /**
   * - `open`: they work.
   * - `closing`: the handlers that were running go on, and so does whatever the queue's calls wait for.
   * - `ending`: those handlers have ended. The queue takes no new call, so that the rest comes to an end too.
   */
  stage: "open" | "closing" | "ending" = "open";
  private readonly place: Workplace;
  private readonly all = new Set<RunningWorker>();
  private started = 0;

  constructor(place: Workplace) {
    this.place = place;
  }

  start(settings: WorkSettings): Worker {
    const id = `${this.id}.${++this.started}`;
    const worker: RunningWorker = new RunningWorker(id, settings, this.place, () => this.all.delete(worker));
    this.all.add(worker);
    this.place.notices.start();
    this.place.upkeep.workerStarted();
    return worker;
  }

  /** A call has its id now. While they close, it may be what a handler waits for. */
  called(): void {
    if (this.stage !== "open") for (const worker of this.all) worker.look();
  }

  /** Stops them all. A handler may be waiting for a job of another, so none stops until all are idle. */
  async close(calls: () => number[]): Promise<void> {
    this.stage = "closing";
    await this.each((worker) => worker.serveOnly(calls));
    this.stage = "ending";
    while (![...this.all].every(({ isIdle }) => isIdle)) await this.each((worker) => worker.whenEnded());
    await this.each((worker) => worker.stop());
  }

  /** Tells the handlers to stop, as `close` has waited for as long as it may. */
  hurry(waited: number): void {
    for (const worker of this.all) void worker.abandon(waited);
  }

  private each(action: (worker: RunningWorker) => Promise<unknown>): Promise<unknown> {
    return Promise.all([...this.all].map(action));
  }
}
