import type { Ticket } from "@dispatchq/core";
import type { QueueAddOptions } from "p-queue";

/** p-queue's options for `add`, `addAll` and `sizeBy`, and a composition. */
export type AddOptions = QueueAddOptions & {
  /**
   * The request that the task belongs to: any safe integer. Within a priority, the lowest goes first.
   * Without it, the task is younger than every composition so far.
   */
  readonly composition?: number | undefined;
};

/** What p-queue queues: a function that starts one task. */
export type Run = () => Promise<unknown>;

/** One queued task. */
export class Task {
  readonly run: Run;
  readonly id: string | undefined;
  readonly signal: AbortSignal | undefined;
  /** The composition that the caller gave, if any. */
  readonly named: number | undefined;
  readonly composition: number;
  /** Rises with each `add`. A change of priority leaves it alone. */
  readonly sequence: number;
  priority: number;
  /** Its ticket in the queue. */
  ticket: Ticket | undefined = undefined;

  constructor(run: Run, options: AddOptions, priority: number, composition: number, sequence: number) {
    this.run = run;
    this.id = options.id;
    this.signal = options.signal;
    this.named = options.composition;
    this.composition = composition;
    this.sequence = sequence;
    this.priority = priority;
  }
}
