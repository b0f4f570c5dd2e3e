import {
  checkBackendFactory,
  checkComposition,
  checkLane,
  checkLimit,
  checkObject,
  checkOptions,
  checkSignal,
  checkTask,
  checkTicket,
  DispatchError,
  invalid,
  LANES,
  type Lane,
  Numbering,
  type Ticket,
} from "@dispatchq/core";
import { twoLevel } from "@dispatchq/two-level";
import { Handle } from "./composition.js";
import { LaneQueue, type Shared } from "./lane-queue.js";
import {
  type Composition,
  checkPriority,
  checkQuery,
  checkRoute,
  type DispatcherOptions,
  isPlain,
  mixedUp,
  type NextOptions,
  type PushOptions,
  type Query,
  type Route,
} from "./options.js";
import { checkOrder } from "./order.js";
import { Place, type Reservation } from "./reservation.js";

/** The ticket of a task that went straight to a waiting engine. */
const SPENT: Ticket = Object.freeze({});

/**
 * Hands tasks to engines: the highest priority first, then the oldest composition, then the earliest task.
 *
 * A push or take costs a fixed number of backend operations, however many tasks `engine` and `prefer` skip.
 * Only `where` scans.
 */
export class Dispatcher<T = unknown> {
  private readonly shared: Shared;
  private readonly io: LaneQueue<T>;
  private readonly compute: LaneQueue<T>;
  private readonly numbering = new Numbering();
  private closed = false;

  constructor(options: DispatcherOptions = {}) {
    checkOptions("Dispatcher options", options, ["backend", "order", "maxSkips"]);
    const { backend = twoLevel, order = "oldest-first", maxSkips = 1000 } = options;
    const made = checkBackendFactory(backend);
    checkLimit("maxSkips", maxSkips, 0);
    checkOrder(order);
    const allowsBare = order === "oldest-first" && made.rewrite !== undefined;
    this.shared = { backend, order, maxSkips, allowsBare, arrivals: 0 };
    this.io = new LaneQueue(this.shared);
    this.compute = new LaneQueue(this.shared);
  }

  /** The number of tasks queued in both lanes. */
  get size(): number {
    return this.io.size + this.compute.size;
  }

  sizeOf(lane: Lane): number {
    return this.queueOf(lane).size;
  }

  /** Starts a new youngest composition. */
  open(): Composition<T> {
    return new Handle(this, this.admit(undefined));
  }

  /** Marks the present place in line, for tasks that are pushed later. It holds nothing, and can be used again. */
  reserve(): Reservation {
    if (this.closed) throw closedError();
    this.io.wrap();
    this.compute.wrap();
    return new Place(this, ++this.shared.arrivals, this.numbering.peek());
  }

  /** Queues a task, or gives it to a waiting engine that it suits. */
  push(task: T, options: PushOptions): Ticket {
    checkTask(task);
    checkObject("push options", options);
    const queue = this.queueOf(options.lane);
    const { composition, priority = 0 } = options;
    if (priority !== 0) checkPriority(priority);
    if (!isPlain(options) || queue.waiters.size > 0) return this.pushPlaced(queue, task, options, priority);
    return queue.pushPlain(task, composition, this.admit(composition), priority);
  }

  /** The task that `take` would return, left in place. It uses no turn and counts no skip. */
  peek(query: Query<T>): T | undefined {
    const queue = this.queueFor(query);
    const { engine, prefer, where } = query;
    return queue.peek(engine, prefer, where);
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
    return this.io.remove(ticket) || this.compute.remove(ticket);
  }

  /**
   * Removes a composition's tasks and returns them in order, those of the `io` lane first.
   * A number names only the tasks that were pushed with that number, never an automatic composition.
   */
  removeComposition(composition: number | Composition): T[] {
    const numbered = typeof composition === "number";
    const number = numbered ? composition : Handle.of(this, composition).number;
    checkComposition(number);
    return this.fromBothLanes((queue) => queue.removeComposition(composition, number));
  }

  /**
   * Refuses later pushes and rejects waiting engines with `ERR_CLOSED`.
   * Returns the queued tasks in order, those of the `io` lane first.
   */
  close(): T[] {
    this.closed = true;
    return LANES.flatMap((lane) => {
      this.queueOf(lane).waiters.rejectAll(closedError());
      return this.takeMany(Infinity, { lane });
    });
  }

  /** Apart from `push`, which is then small enough for V8 to inline. */
  private pushPlaced(queue: LaneQueue<T>, task: T, options: PushOptions, priority: number): Ticket {
    const { composition, reservation, engines, locality, engine, prefer } = options as PushOptions & Query<T>;
    if (engine !== undefined || prefer !== undefined) throw mixedUp();
    const place = reservation === undefined ? undefined : Place.of(this, reservation);
    checkRoute(engines, locality);
    const number = this.admit(composition, place);
    if (queue.waiters.size > 0 && queue.waiters.offer(task, engines, locality)) return SPENT;
    return queue.push(task, composition, number, priority, place?.arrival, engines, locality);
  }

  private fromBothLanes(remove: (queue: LaneQueue<T>) => T[]): T[] {
    const io = remove(this.io);
    const compute = remove(this.compute);
    return compute.length === 0 ? io : io.concat(compute);
  }

  private queueOf(lane: Lane): LaneQueue<T> {
    if (lane === "io") return this.io;
    if (lane !== "compute") checkLane(lane);
    return this.compute;
  }

  private queueFor(query: Query<T>): LaneQueue<T> {
    checkObject("query", query);
    const { engine, prefer, where, engines, locality } = query as Query<T> & Route;
    if (engines !== undefined || locality !== undefined) throw mixedUp();
    if (engine !== undefined || prefer !== undefined || where !== undefined)
      checkQuery(engine, prefer, where);
    return this.queueOf(query.lane);
  }

  /** A push's last check. Returns its composition's number, which now counts as used. */
  private admit(composition: PushOptions["composition"], place?: Place): number {
    if (this.closed) throw closedError();
    if (typeof composition === "number") {
      checkComposition(composition);
      return this.numbering.use(composition);
    }
    if (composition !== undefined) return Handle.of(this, composition).numberIfOpen();
    return place === undefined ? this.numbering.next() : place.composition;
  }
}

function closedError(): DispatchError {
  return new DispatchError("ERR_CLOSED", "the dispatcher is closed");
}
