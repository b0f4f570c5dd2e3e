import type { BackendFactory, Ticket } from "@dispatchq/core";
import { type Order, OrderedQueue } from "@dispatchq/dispatcher";
import type { LaneName } from "../task/options.js";
import type { Task } from "../task/task.js";

/** What a gate needs of the scheduler. */
export interface Waking {
  readonly backend: BackendFactory;
  orderOf(lane: LaneName): Order;
  /** Makes a blocked task ready. Its gates are asked again when its slot comes. */
  wake(task: Task): void;
  /** Starts the tasks that can start. */
  fill(): void;
  /** The same, a microtask later: time has changed who waits for whom. */
  fillSoon(): void;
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

/** Lines by name, each for tasks of one lane. None is empty, so each has the order that its lane has now. */
export class Lines<Name> {
  private readonly lines = new Map<Name, Line>();
  private readonly waking: Waking;

  constructor(waking: Waking) {
    this.waking = waking;
  }

  get isEmpty(): boolean {
    return this.lines.size === 0;
  }

  all(): Iterable<Line> {
    return this.lines.values();
  }

  firstOf(name: Name): Task | undefined {
    return this.lines.get(name)?.first;
  }

  has(name: Name, task: Task): boolean {
    return this.lines.get(name)?.has(task) ?? false;
  }

  /** Returns whether the task is first. */
  join(name: Name, task: Task): boolean {
    let line = this.lines.get(name);
    if (line === undefined) {
      line = new Line(this.waking.backend, this.waking.orderOf(task.terms.lane));
      this.lines.set(name, line);
    }
    line.add(task);
    return line.first === task;
  }

  /** If the task was first, returns the one that is first now. */
  leave(name: Name, task: Task): Task | undefined {
    const line = this.lines.get(name);
    if (line === undefined) return undefined;
    const wasFirst = line.first === task;
    line.delete(task);
    if (line.size === 0) this.lines.delete(name);
    return wasFirst ? line.first : undefined;
  }
}

/** The one rule, for two tasks that stand in no common line. Turns have no meaning there, so `"fair"` goes by arrival. */
export function goesBefore(a: Task, b: Task, waking: Waking): boolean {
  if (a.priority !== b.priority) return a.priority > b.priority;
  const byAge =
    waking.orderOf(a.terms.lane) === "oldest-first" && waking.orderOf(b.terms.lane) === "oldest-first";
  return byAge && a.composition !== b.composition ? a.composition < b.composition : a.id < b.id;
}
