import type { Backend, Ticket } from "@dispatchq/core";
import { type Order, OrderedQueue } from "@dispatchq/dispatcher";
import { goesBefore, type Waking } from "../gates/line.js";
import type { Task } from "../task/task.js";
import { soon } from "../task/timing.js";

/** The ticket of every task that lies in a backend by itself. */
const PLAIN: Ticket = {};

function hasLeft(task: Task): boolean {
  return task.ticket !== PLAIN;
}

/**
 * One lane's ready tasks, in its order. A task that comes late, from a gate or for a retry, has the place that its
 * submission gave it.
 *
 * Most tasks have no priority, and can go behind their equals. Those lie in a backend with no record or ticket of their
 * own, as a deep queue's cost is in the bytes that the garbage collector copies. So one that is removed stays there
 * until it is first, or until most of them have left.
 */
export class ReadyLine {
  private readonly plain: Backend<Task>;
  private readonly others: OrderedQueue<Task>;
  private readonly order: Order;
  private readonly waking: Waking;
  /** No plain task was submitted later. */
  private lastId = 0;
  /** How many tasks in `plain` have left. */
  private removed = 0;
  private isSweepDue = false;

  constructor(order: Order, waking: Waking) {
    this.plain = waking.backend();
    this.others = new OrderedQueue(waking.backend, order);
    this.order = order;
    this.waking = waking;
  }

  push(task: Task): void {
    const { priority, composition, id } = task;
    const byAge = this.order === "oldest-first";
    // It must have no later equal, and must not be lying there already.
    const fits = id > this.lastId || (byAge && !task.sharesComposition && this.removed === 0);
    if (priority !== 0 || this.order === "fair" || !fits) {
      task.ticket = this.others.push(task, priority, composition, id);
      return;
    }
    if (id > this.lastId) this.lastId = id;
    this.plain.push(byAge ? composition : 0, task);
    task.ticket = PLAIN;
  }

  remove(task: Task): void {
    if (task.ticket === PLAIN) this.removed++;
    else this.others.remove(task.ticket as Ticket);
    this.release(task);
  }

  /** There must be a task. */
  peek(): Task {
    return (this.isPlainFirst ? this.plain.peek() : this.others.peek()) as Task;
  }

  /** There must be a task. */
  shift(): Task {
    const task = (this.isPlainFirst ? this.plain.shift() : this.others.shift()) as Task;
    this.release(task);
    return task;
  }

  private get isPlainFirst(): boolean {
    return (this.removed === 0 && this.others.size === 0) || this.compareFirsts();
  }

  private compareFirsts(): boolean {
    const { plain, others } = this;
    for (; this.removed > 0 && hasLeft(plain.peek() as Task); this.removed--) plain.shift();
    return (
      others.size === 0 ||
      (plain.size > 0 && goesBefore(plain.peek() as Task, others.peek() as Task, this.waking))
    );
  }

  private release(task: Task): void {
    task.ticket = undefined;
    if (this.removed === 0 || this.isSweepDue || 2 * this.removed <= this.plain.size) return;
    this.isSweepDue = true;
    soon(this.sweep);
  }

  /** It waits a microtask, since one abort often removes every task, and then none has to be looked at. */
  private readonly sweep = (): void => {
    if (this.removed === this.plain.size) this.plain.clear();
    else this.plain.takeMany(Infinity, hasLeft);
    this.removed = 0;
    this.isSweepDue = false;
  };
}
