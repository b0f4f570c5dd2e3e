import type { Ticket } from "@dispatchq/core";
import type { PushOptions, Query } from "@dispatchq/dispatcher";
import { linkedList } from "@dispatchq/linked-list";
import type { Queue } from "./engines.js";

export const SCANNED_LIST = "scannedList";
/** The dispatcher's default, so that the two give the same schedule. */
const MAX_SKIPS = 1000;

interface Waiting {
  readonly task: number;
  readonly engine: string | undefined;
  readonly locality: PushOptions["locality"];
  skips: number;
}

/**
 * What the dispatcher's indexes replace: one sorted list, which each take scans with a predicate. A take is
 * O(tasks skipped). It knows one lane, and one engine type and one locality for each task.
 */
export class ScannedList implements Queue {
  private readonly list = linkedList<Waiting>();

  push(task: number, { composition, engines, locality }: PushOptions): Ticket {
    return this.list.push(composition as number, { task, engine: engines?.[0], locality, skips: 0 });
  }

  take({ engine, prefer }: Query<number>): number | undefined {
    const suits = (waiting: Waiting): boolean => waiting.engine === engine;
    if (prefer === undefined) return this.list.take(suits)?.task;
    let first: Waiting | undefined;
    const local = this.list.take((waiting) => {
      if (!suits(waiting)) return false;
      first ??= waiting;
      return waiting.locality === prefer || first.skips >= MAX_SKIPS;
    });
    if (first === undefined) return undefined;
    if (local === undefined) return this.list.take(suits)?.task;
    first.skips++;
    return local.task;
  }
}
