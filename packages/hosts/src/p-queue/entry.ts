import type { Ticket } from "@dispatchq/core";
import type { AddOptions } from "./composition-queue.js";

/** What p-queue queues: a function that starts one task. */
export type Run = () => Promise<unknown>;

/**
 * One queued task.
 *
 * It is a class because V8 allocates long-lived object literals straight in the old heap, in arrival order.
 * Instances are moved there by the collector, next to the others of their level, where draining finds them cached.
 */
export class Entry {
  readonly run: Run;
  readonly id: string | undefined;
  readonly signal: AbortSignal | undefined;
  /** The composition that the caller gave, if any. */
  readonly named: number | undefined;
  readonly composition: number;
  /** Rises with each `add`. A change of priority leaves it alone. */
  readonly sequence: number;
  priority: number;
  /** Set while a backend holds the entry. */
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
