import { type Bounds, isOverload, Tuner } from "@dispatchq/core";
import type { Demand } from "./protocol.js";
import type { Run } from "./run.js";

/** How many slots a worker has: a fixed number, or one that follows its handlers' run times. */
export class Concurrency {
  value: number;
  private readonly tuner: Tuner | undefined;
  /** Whether the latest claim left no slot empty, so that more jobs may be waiting. */
  private isFull = false;

  constructor(given: number | Bounds) {
    this.tuner = typeof given === "number" ? undefined : new Tuner(given);
    this.value = this.tuner?.concurrency ?? (given as number);
  }

  claimed({ slots, wanted }: Demand, count: number): void {
    if (wanted > 0) this.isFull = count >= slots;
  }

  /** A parent's time is its children's. A failure's time says little, and one tenant's nothing of the others. */
  ran({ leases: [{ row, outcome, startedAt }], hasWaited }: Run): void {
    const { tuner } = this;
    if (tuner === undefined || hasWaited) return;
    const overloaded =
      outcome?.kind === "failed" &&
      isOverload(outcome.thrown) &&
      !row.details?.uses?.some(({ key }) => key !== "");
    if (!overloaded && outcome?.kind !== "succeeded") return;
    if (tuner.record(startedAt, overloaded, this.isFull)) this.value = tuner.concurrency;
  }
}
