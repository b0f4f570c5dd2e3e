import {
  type Backend,
  checkComposition,
  checkFunction,
  checkLane,
  checkLimit,
  checkObject,
  checkOptions,
  checkSignal,
  checkTask,
  checkTicket,
  DispatchError,
  invalid,
  type Lane,
  type Ticket,
} from "@dispatchq/core";
import { twoLevel } from "@dispatchq/two-level";
import { type Composition, Handle } from "./composition.js";
import { LaneQueue, type Routed } from "./lane-queue.js";
import { Ledger } from "./ledger.js";
import {
  checkQuery,
  checkRoute,
  type DispatcherOptions,
  type NextOptions,
  type PushOptions,
  type Query,
} from "./options.js";
import type { Rack } from "./rack.js";

/** A rack holds only serials, so a ticket that is kept keeps no task alive. */
interface DispatcherTicket {
  readonly rack: Rack<number>;
  readonly serial: number;
  /** The backend's ticket, unless the task is routed. */
  readonly place: Ticket | undefined;
}

/** The ticket of a task that went straight to a waiting engine. */
const SPENT: Ticket = Object.freeze({});

/**
 * Hands tasks to engines: the oldest composition first, and within it the earliest task.
 *
 * A push or take costs a fixed number of backend operations, however many tasks `engine` and `prefer` skip.
 * Only `where` scans.
 */
export class Dispatcher<T = unknown> {
  private readonly ledger = new Ledger<T | Routed<T>>();
  private readonly io: LaneQueue<T>;
  private readonly compute: LaneQueue<T>;
  private highest = -Infinity;
  private closed = false;

  constructor(options: DispatcherOptions = {}) {
    checkOptions("Dispatcher options", options, ["backend", "maxSkips"]);
    const { backend = twoLevel, maxSkips = 1000 } = options;
    checkFunction("backend", backend);
    const made = backend();
    if (typeof made?.shift !== "function" || typeof made.takeMany !== "function") {
      throw invalid("the result of backend()", "a Backend", made);
    }
    checkLimit("maxSkips", maxSkips, 0);
    this.io = new LaneQueue(this.ledger, backend, maxSkips);
    this.compute = new LaneQueue(this.ledger, backend, maxSkips);
  }

  /** The number of tasks queued in both lanes. */
  get size(): number {
    return this.ledger.size;
  }

  sizeOf(lane: Lane): number {
    return this.queueOf(lane).size;
  }

  /** Starts a new youngest composition. */
  open(): Composition<T> {
    return new Handle(this, this.admit(undefined));
  }

  /** Queues a task, or gives it to a waiting engine that it suits. */
  push(task: T, options: PushOptions): Ticket {
    checkTask(task);
    checkObject("push options", options);
    const { composition, engines, locality } = options;
    const queue = this.queueOf(options.lane);
    if (engines !== undefined || locality !== undefined || queue.waiters.size > 0) {
      return this.route(task, queue, composition, engines, locality);
    }
    const number = this.admit(composition);
    const rack = typeof composition === "number" ? queue.numbered : queue.automatic;
    const serial = this.ledger.add(number, task);
    return { rack, serial, place: rack.open.push(number, serial) } as Ticket;
  }

  /** Takes the first task that suits, if there is one. */
  take(query: Query<T>): T | undefined {
    const queue = this.queueFor(query);
    const { engine, prefer, where } = query;
    return where === undefined ? queue.take(engine, prefer) : queue.takeWhere(1, engine, prefer, where)[0];
  }

  /** Takes what `limit` takes in a row would. If `where` throws, it takes nothing. */
  takeMany(limit: number, query: Query<T>): T[] {
    checkLimit("limit", limit, 0);
    const queue = this.queueFor(query);
    const { engine, prefer, where } = query;
    if (where !== undefined) return queue.takeWhere(limit, engine, prefer, where);
    const tasks: T[] = [];
    while (tasks.length < limit) {
      const task = queue.take(engine, prefer);
      if (task === undefined) break;
      tasks.push(task);
    }
    return tasks;
  }

  /** Takes the first task that suits, waiting for one if need be. Rejects with `ERR_CLOSED` on `close()`. */
  next(options: NextOptions): Promise<T> {
    const queue = this.queueFor(options);
    const { engine, prefer, signal, where } = options as NextOptions & Query<T>;
    if (where !== undefined) throw invalid("where", "left out of next(): only take() can scan", where);
    if (signal !== undefined) checkSignal(signal);
    if (signal?.aborted) return Promise.reject(signal.reason);
    if (this.closed) return Promise.reject(closedError());
    const task = queue.take(engine, prefer);
    return task === undefined ? queue.waiters.wait(options) : Promise.resolve(task);
  }

  /** Removes a ticket's task. Returns `false` if it has left, or if another queue issued the ticket. */
  remove(ticket: Ticket): boolean {
    checkTicket(ticket);
    const { rack, serial, place } = ticket as DispatcherTicket;
    return this.io.remove(rack, serial, place) || this.compute.remove(rack, serial, place);
  }

  /**
   * Removes a composition's tasks from both lanes and returns them in order.
   * A number names only the tasks that were pushed with that number, never an automatic composition.
   */
  removeComposition(composition: number | Composition): T[] {
    if (typeof composition === "number") {
      checkComposition(composition);
      return this.removeFrom(["numbered"], (shelf) => shelf.removeComposition(composition));
    }
    const { number } = Handle.of(this, composition);
    return this.removeFrom(["automatic"], (shelf) => shelf.removeComposition(number));
  }

  /** Refuses later pushes, rejects waiting engines with `ERR_CLOSED`, and returns the queued tasks in order. */
  close(): T[] {
    this.closed = true;
    const error = closedError();
    this.io.waiters.rejectAll(error);
    this.compute.waiters.rejectAll(error);
    return this.removeFrom(["numbered", "automatic"], (shelf) => shelf.takeMany(Infinity));
  }

  private queueOf(lane: Lane): LaneQueue<T> {
    if (lane === "io") return this.io;
    if (lane !== "compute") checkLane(lane);
    return this.compute;
  }

  private queueFor(query: Query<T>): LaneQueue<T> {
    checkObject("query", query);
    const { engine, prefer, where } = query;
    if (engine !== undefined || prefer !== undefined || where !== undefined)
      checkQuery(engine, prefer, where);
    return this.queueOf(query.lane);
  }

  /** The rest of `push`, for a task that has a route or may have an engine waiting for it. */
  private route(
    task: T,
    queue: LaneQueue<T>,
    composition: PushOptions["composition"],
    engines: readonly string[] | undefined,
    locality: string | undefined,
  ): Ticket {
    checkRoute(engines, locality);
    const number = this.admit(composition);
    if (queue.waiters.size > 0 && queue.waiters.offer(task, engines, locality)) return SPENT;
    const rack = typeof composition === "number" ? queue.numbered : queue.automatic;
    return {
      rack,
      serial: queue.pushRouted(rack, number, task, engines, locality),
      place: undefined,
    } as Ticket;
  }

  /** A push's last check. Returns its composition's number, which now counts as used. */
  private admit(composition: PushOptions["composition"]): number {
    const number = typeof composition === "number" ? composition : this.automatic(composition);
    checkComposition(number);
    if (this.closed) throw closedError();
    if (number > this.highest) this.highest = number;
    return number;
  }

  private automatic(composition: Composition | undefined): number {
    if (composition !== undefined) return Handle.of(this, composition).numberIfOpen();
    if (this.highest === Number.MAX_SAFE_INTEGER) {
      throw new RangeError(`no automatic composition can follow ${this.highest}, the last safe integer`);
    }
    return this.highest === -Infinity ? 0 : this.highest + 1;
  }

  private removeFrom(racks: ("numbered" | "automatic")[], remove: (shelf: Backend<number>) => number[]): T[] {
    const found: { queue: LaneQueue<T>; serial: number }[] = [];
    for (const queue of [this.io, this.compute]) {
      for (const rack of racks) {
        for (const shelf of [queue[rack].open, queue[rack].restricted]) {
          if (shelf.size > 0) for (const serial of remove(shelf)) found.push({ queue, serial });
        }
      }
    }
    found.sort((a, b) => this.ledger.compare(a.serial, b.serial));
    return found.map(({ queue, serial }) => queue.release(serial));
  }
}

function closedError(): DispatchError {
  return new DispatchError("ERR_CLOSED", "the dispatcher is closed");
}
