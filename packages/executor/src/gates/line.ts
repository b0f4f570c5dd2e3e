import type { BackendFactory, Lane, Ticket } from "@dispatchq/core";
import { type Order, OrderedQueue } from "@dispatchq/dispatcher";
import type { Task } from "../task/task.js";

export const NO_TASKS: readonly Task[] = [];

/** What a gate needs of the scheduler. */
export interface Waking {
  readonly backend: BackendFactory;
  orderOf(lane: Lane): Order;
  /** Makes a blocked task ready. Its gates are asked again when its slot comes. */
  wake(task: Task): void;
}

/** Tasks in the dispatcher's order, any of which can leave. Every step is O(log n) or better. */
export class Line {
  private readonly queue: OrderedQueue<Task>;
  private readonly tickets = new Map<Task, Ticket>();

  constructor(backend: BackendFactory, order: Order) {
    this.queue = new OrderedQueue(backend, order);
  }

  get size(): number {
    return this.tickets.size;
  }

  get first(): Task | undefined {
    return this.queue.peek();
  }

  has(task: Task): boolean {
    return this.tickets.has(task);
  }

  /** A task that is in line already keeps its place. */
  add(task: Task, priority = task.priority): void {
    if (!this.has(task)) this.tickets.set(task, this.queue.push(task, priority, task.composition, task.id));
  }

  /** Returns whether the task was in line. One that is served from the front uses its composition's turn. */
  delete(task: Task, isServed = task.stage === "running"): boolean {
    const ticket = this.tickets.get(task);
    if (ticket === undefined) return false;
    this.tickets.delete(task);
    if (isServed && this.first === task) this.queue.shift();
    else this.queue.remove(ticket);
    return true;
  }
}

/** A line for each lane, so that a task which waits for a slot in one lane holds up nobody in the other. */
export class Lines {
  /** None is empty, so each has the order that its lane has now. */
  private readonly lines: Record<Lane, Line | undefined> = { io: undefined, compute: undefined };
  private readonly waking: Waking;

  constructor(waking: Waking) {
    this.waking = waking;
  }

  get size(): number {
    return (this.lines.io?.size ?? 0) + (this.lines.compute?.size ?? 0);
  }

  /** The first of each lane. */
  get heads(): readonly Task[] {
    const { io, compute } = this.lines;
    if (io !== undefined && compute !== undefined) return [io.first as Task, compute.first as Task];
    const first = (io ?? compute)?.first;
    return first === undefined ? NO_TASKS : [first];
  }

  add(task: Task): void {
    const { lane } = task.options;
    this.lines[lane] ??= new Line(this.waking.backend, this.waking.orderOf(lane));
    this.lines[lane].add(task);
  }

  /** Returns whether the task was in line. */
  delete(task: Task): boolean {
    const { lane } = task.options;
    const line = this.lines[lane];
    if (!line?.delete(task)) return false;
    if (line.size === 0) this.lines[lane] = undefined;
    return true;
  }
}

/** The one rule, for two tasks that stand in no common line. Turns have no meaning there, so `"fair"` goes by arrival. */
export function goesBefore(a: Task, b: Task, waking: Waking): boolean {
  if (a.priority !== b.priority) return a.priority > b.priority;
  const byAge =
    waking.orderOf(a.options.lane) === "oldest-first" && waking.orderOf(b.options.lane) === "oldest-first";
  return byAge && a.composition !== b.composition ? a.composition < b.composition : a.id < b.id;
}
