import type { Lane } from "@dispatchq/core";
import type { Dispatcher } from "@dispatchq/dispatcher";
import type { Order } from "../api/limits.js";
import type { Job } from "../task/job.js";
import { Task } from "../task/task.js";
import { Line } from "./line.js";
import { Turns } from "./turns.js";

/** A ready task, or a *parked* job: a plain one, which needs no task until it starts. */
export type Entry = Task | Job;

/** Below this many, dropped tasks are not worth a sweep. */
const SWEEP_FROM = 32;

function isDropped(entry: Entry): boolean {
  return entry instanceof Task && entry.stage !== "ready";
}

/**
 * The work of one lane that needs only a slot, in the lane's order. A push or take is at most one on the backend.
 *
 * A dropped task stays where it is and is skipped later, so no task pays for a ticket. Once dropped tasks
 * outnumber the rest they are swept out, which keeps a drop at the cost of a push, amortised.
 */
export class ReadyQueue {
  size = 0;
  private dropped = 0;
  private order: Order = "oldest-first";
  private turns: Turns<Entry> | undefined = undefined;
  private readonly line: Line<Entry>;

  constructor(dispatcher: Dispatcher<Entry>, lane: Lane, usesDefaultBackend: boolean) {
    this.line = new Line(dispatcher, lane, (entry) => this.rankOf(entry), usesDefaultBackend);
  }

  push(entry: Entry): void {
    this.size++;
    if (this.turns === undefined || !this.turns.holdsBack(entry)) this.line.push(entry);
  }

  /** Takes the next entry. The queue must not be empty. */
  take(): Entry {
    for (;;) {
      const entry = this.line.take() as Entry;
      if (this.turns !== undefined) this.passTurn(entry, this.turns);
      if (this.dropped === 0 || !isDropped(entry)) {
        if (--this.size === 0 && this.dropped > 0) this.takeAll();
        return entry;
      }
      this.dropped--;
    }
  }

  /** Notes that one of its tasks is no longer ready, and never will be. */
  noteDropped(): void {
    this.size--;
    this.dropped++;
    if (this.size > 0 && this.dropped < Math.max(this.size, SWEEP_FROM)) return;
    for (const entry of this.takeAll()) this.push(entry);
  }

  /** O(n log n) if the order changes. */
  reorder(order: Order): void {
    if (order === this.order) return;
    const entries = this.takeAll().sort((a, b) => a.id - b.id);
    this.order = order;
    this.turns = order === "fair" ? new Turns() : undefined;
    for (const entry of entries) this.push(entry);
  }

  /** Empties the queue, and returns its entries in an order that pushing them back restores. O(n). */
  takeAll(): Entry[] {
    const entries: Entry[] = [];
    for (let first = this.line.take(); first !== undefined; first = this.line.take()) {
      for (
        let entry: Entry | undefined = first;
        entry !== undefined;
        entry = this.turns?.successorOf(first)
      ) {
        if (!isDropped(entry)) entries.push(entry);
      }
    }
    this.size = this.dropped = 0;
    return entries;
  }

  private rankOf(entry: Entry): number {
    if (this.order === "oldest-first") return entry.composition;
    return this.order === "fifo" ? entry.id : 0;
  }

  private passTurn(entry: Entry, turns: Turns<Entry>): void {
    let successor = turns.successorOf(entry);
    for (; successor !== undefined && isDropped(successor); this.dropped--) {
      successor = turns.successorOf(entry);
    }
    if (successor !== undefined) this.line.push(successor);
  }
}
