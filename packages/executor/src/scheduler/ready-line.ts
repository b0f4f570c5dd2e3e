import type { Backend, Ticket } from "@dispatchq/core";
import { type Order, OrderedQueue } from "@dispatchq/dispatcher";
import { goesBefore, type Waking } from "../gates/line.js";
import type { Task } from "../task/task.js";

/**
 * One lane's ready tasks, in its order. A task that comes late, from a gate or for a retry, has the place that its
 * submission gave it.
 *
 * Most tasks have no priority, and can go behind their equals. Those lie in a backend with no record of their own,
 * which saves them a tenth of their cost.
 */
export class ReadyLine {
  private readonly plain: Backend<Task>;
  private readonly others: OrderedQueue<Task>;
  private readonly order: Order;
  private readonly waking: Waking;
  /** No plain task was submitted later. */
  private lastId = 0;

  constructor(order: Order, waking: Waking) {
    this.plain = waking.backend();
    this.others = new OrderedQueue(waking.backend, order);
    this.order = order;
    this.waking = waking;
  }

  push(task: Task): Ticket {
    const { priority, composition, id } = task;
    const byAge = this.order === "oldest-first";
    const hasNoLaterEqual = id > this.lastId || (byAge && !task.sharesComposition);
    if (priority !== 0 || this.order === "fair" || !hasNoLaterEqual)
      return this.others.push(task, priority, composition, id);
    if (id > this.lastId) this.lastId = id;
    return this.plain.push(byAge ? composition : 0, task);
  }

  remove(ticket: Ticket): void {
    if (!this.others.remove(ticket)) this.plain.remove(ticket);
  }

  /** There must be a task. */
  peek(): Task {
    return (this.isPlainFirst ? this.plain.peek() : this.others.peek()) as Task;
  }

  /** There must be a task. */
  shift(): Task {
    return (this.isPlainFirst ? this.plain.shift() : this.others.shift()) as Task;
  }

  private get isPlainFirst(): boolean {
    const { plain, others } = this;
    return (
      others.size === 0 ||
      (plain.size > 0 && goesBefore(plain.peek() as Task, others.peek() as Task, this.waking))
    );
  }
}
