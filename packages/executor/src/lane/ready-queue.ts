import type { Lane } from "@dispatchq/core";
import type { Dispatcher } from "@dispatchq/dispatcher";
import type { Order } from "../api/limits.js";
import type { Task } from "../task/task.js";
import { Turns } from "./turns.js";

/** Below this many, dropped tasks are not worth a sweep. */
const SWEEP_FROM = 32;

/**
 * The tasks of one lane that need only a slot, in the lane's order. A push or take is one on the dispatcher.
 *
 * A dropped task stays where it is and is skipped later, so no task pays for a ticket. Once dropped tasks
 * outnumber the rest they are swept out, which keeps a drop at the cost of a push, amortised.
 */
export class ReadyQueue {
  size = 0;
  private dropped = 0;
  private order: Order = "oldest-first";
  private turns: Turns | undefined = undefined;
  private readonly dispatcher: Dispatcher<Task>;
  private readonly query: { readonly lane: Lane };

  constructor(dispatcher: Dispatcher<Task>, lane: Lane) {
    this.dispatcher = dispatcher;
    this.query = { lane };
  }

  push(task: Task): void {
    this.size++;
    if (this.turns === undefined || !this.turns.holdsBack(task)) this.line(task);
  }

  /** Takes the next task. The queue must not be empty. */
  take(): Task {
    for (;;) {
      const task = this.dispatcher.take(this.query) as Task;
      if (this.turns !== undefined) this.passTurn(task, this.turns);
      if (task.stage === "ready") {
        if (--this.size === 0 && this.dropped > 0) this.takeAll();
        return task;
      }
      this.dropped--;
    }
  }

  /** Notes that one of its tasks is no longer ready, and never will be. */
  noteDropped(): void {
    this.size--;
    this.dropped++;
    if (this.size > 0 && this.dropped < Math.max(this.size, SWEEP_FROM)) return;
    for (const task of this.takeAll()) this.push(task);
  }

  /** O(n log n) if the order changes. */
  reorder(order: Order): void {
    if (order === this.order) return;
    const tasks = this.takeAll().sort((a, b) => a.id - b.id);
    this.order = order;
    this.turns = order === "fair" ? new Turns() : undefined;
    for (const task of tasks) this.push(task);
  }

  private line(task: Task): void {
    const { order } = this;
    const composition = order === "oldest-first" ? task.composition : order === "fifo" ? task.id : 0;
    this.dispatcher.push(task, { lane: this.query.lane, composition });
  }

  private passTurn(task: Task, turns: Turns): void {
    let successor = turns.successorOf(task);
    for (; successor !== undefined && successor.stage !== "ready"; this.dropped--) {
      successor = turns.successorOf(task);
    }
    if (successor !== undefined) this.line(successor);
  }

  /** Empties the queue, and returns the ready tasks in an order that pushing them back restores. */
  private takeAll(): Task[] {
    const tasks: Task[] = [];
    for (const first of this.dispatcher.takeMany(Infinity, this.query)) {
      for (let task: Task | undefined = first; task !== undefined; task = this.turns?.successorOf(first)) {
        if (task.stage === "ready") tasks.push(task);
      }
    }
    this.size = this.dropped = 0;
    return tasks;
  }
}
