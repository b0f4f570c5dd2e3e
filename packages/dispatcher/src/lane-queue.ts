import { type Backend, type BackendFactory, checkUnchanged, type Ticket } from "@dispatchq/core";
import { candidates } from "./candidates.js";
import { byRank, firstOf, hasLeft } from "./entry.js";
import { FairShelf } from "./fair-shelf.js";
import type { Order } from "./order.js";
import { listOf, type Names, Rack, type ShelfFactory } from "./rack.js";
import type { Shelf } from "./shelf.js";
import { SortedShelf } from "./sorted-shelf.js";
import { CompositionIndex, type CompositionKey, TaskEntry } from "./task-entry.js";
import { type Turn, Turns } from "./turns.js";
import { Waiters } from "./waiters.js";
import { merge } from "./walk.js";

/** What a dispatcher's lanes share. */
export interface Shared {
  readonly backend: BackendFactory;
  readonly order: Order;
  readonly maxSkips: number;
  /** Counts entries and reservations, and so dates them. */
  arrivals: number;
}

/** Finds the first entry that suits an engine, in one locality or in all. */
interface Finder<T> {
  first(engine: string | undefined, locality: string | undefined): TaskEntry<T> | undefined;
}

/**
 * One lane's tasks and waiting engines. Arguments are checked before they reach it.
 *
 * A *plain* task has nothing but a composition. Plain tasks lie *bare* in a backend of their own, and cost only what
 * it charges, for as long as nothing else has priority 0 and no place has been reserved behind them. Then they are
 * wrapped in entries, in place, so that they can be compared, and later ones go to the rack like any other task.
 */
export class LaneQueue<T> implements Finder<T> {
  readonly waiters = new Waiters<T>();
  private readonly shared: Shared;
  private readonly plain: Backend<T | TaskEntry<T>>;
  private isBare = false;
  /** Whether the caller numbered the plain tasks. An automatic composition may have the same number, so they never mix. */
  private isNumbered = false;
  private readonly rack: Rack<TaskEntry<T>>;
  /** How many entries in the rack have priority 0. */
  private atZero = 0;
  private readonly turns: Turns | undefined;
  /** Built by the first `removeComposition`, and dropped when the rack empties, as most callers need none. */
  private index: CompositionIndex<T> | undefined = undefined;
  private pushes = 0;
  private readonly makeShelf: ShelfFactory<TaskEntry<T>>;

  constructor(shared: Shared) {
    const { backend, order } = shared;
    const Kind = order === "fair" ? FairShelf : SortedShelf;
    this.shared = shared;
    this.plain = backend();
    this.turns = order === "fair" ? new Turns() : undefined;
    this.makeShelf = (isNamed) => new Kind(backend, isNamed ? 8 : 0);
    this.rack = new Rack(this.makeShelf);
  }

  get size(): number {
    return this.plain.size + this.rack.size;
  }

  pushPlain(task: T, composition: CompositionKey, number: number): Ticket {
    const isNumbered = typeof composition === "number";
    if ((!this.isBare || isNumbered !== this.isNumbered) && !this.startBare(isNumbered)) {
      return this.push(task, composition, number, 0, undefined, undefined, undefined);
    }
    this.pushes++;
    return this.plain.push(number, task);
  }

  push(
    task: T,
    composition: CompositionKey,
    number: number,
    priority: number,
    reserved: number | undefined,
    engines: readonly string[] | undefined,
    locality: Names,
  ): Ticket {
    if (priority === 0) {
      this.wrap();
      this.atZero++;
    }
    const serial = ++this.shared.arrivals;
    const rank = this.shared.order === "oldest-first" ? number : 0;
    const entry = new TaskEntry(task, priority, rank, reserved ?? serial, serial);
    entry.queue = this;
    entry.composition = composition;
    entry.turn = this.turns?.join(priority, composition);
    this.pushes++;
    this.rack.add(entry, engines, locality);
    this.index?.add(entry);
    return entry as Ticket;
  }

  /** Dates the bare tasks, if there are any. Each is wrapped at most once. */
  wrap(): void {
    if (!this.isBare || this.plain.size === 0) {
      this.isBare = false;
      return;
    }
    this.isBare = false;
    this.pushes++;
    this.plain.rewrite?.((task, number) => new TaskEntry(task as T, 0, number, ++this.shared.arrivals, 0));
  }

  first(engine: string | undefined, locality: string | undefined): TaskEntry<T> | undefined {
    const first = this.rack.first(engine, locality);
    if (locality !== undefined || this.isBare || this.plain.size === 0) return first;
    return firstOf(first, this.plain.peek() as TaskEntry<T>);
  }

  peek(engine: string | undefined, prefer: Names): T | undefined {
    const first = this.first(engine, undefined);
    if (this.isBareBefore(first)) return this.plain.peek() as T;
    return first && this.choose(first, this, engine, prefer).item;
  }

  /** A bare task suits every engine and has no locality, so the first is always the one. */
  take(engine: string | undefined, prefer: Names): T | undefined {
    return this.isBare && this.rack.size === 0
      ? (this.plain.shift() as T)
      : this.takeCompared(engine, prefer);
  }

  peekWhere(engine: string | undefined, prefer: Names, where: (task: T) => boolean): T | undefined {
    const finder = this.passing(1, engine, prefer, where);
    const first = finder.first(engine, undefined);
    return first && this.choose(first, finder, engine, prefer).item;
  }

  /** Nothing changes until `where` has had its last word, so an error from it loses no task and counts no skip. */
  takeWhere(limit: number, engine: string | undefined, prefer: Names, where: (task: T) => boolean): T[] {
    if (limit === 0) return [];
    if (this.isBare && this.rack.size === 0)
      return (this.plain as Backend<T>).takeMany(limit, this.guarded(where));
    const finder = this.passing(limit, engine, prefer, where);
    const tasks: T[] = [];
    let plain = 0;
    while (tasks.length < limit) {
      const first = finder.first(engine, undefined);
      if (first === undefined) break;
      const entry = this.choose(first, finder, engine, prefer);
      first.skips++;
      if (entry.queue === undefined) plain++;
      tasks.push(this.release(entry, true, false));
    }
    if (plain > 0) (this.plain as Backend<TaskEntry<T>>).takeMany(plain, hasLeft);
    return tasks;
  }

  /** Removes a task, if it is this lane's and is still queued. */
  remove(ticket: Ticket): boolean {
    if (!(ticket instanceof TaskEntry)) return this.plain.size > 0 && this.plain.remove(ticket);
    if (ticket.queue !== this) return false;
    this.release(ticket, false, false);
    return true;
  }

  /** Removes a composition's tasks, and returns them in order. */
  removeComposition(composition: CompositionKey, number: number): T[] {
    const plain =
      this.isNumbered === (typeof composition === "number") ? this.plain.removeComposition(number) : [];
    if (this.isBare && this.rack.size === 0) return plain as T[];
    const entries = this.isBare
      ? plain.map((task, arrival) => new TaskEntry(task as T, 0, number, arrival, 0))
      : (plain as TaskEntry<T>[]);
    if (this.rack.size > 0) {
      this.index ??= new CompositionIndex(
        merge(this.rack.shelves(undefined, undefined).map((shelf) => shelf.walk())),
      );
    }
    return entries
      .concat(this.index?.of(composition) ?? [])
      .sort(byRank)
      .map((entry) => this.release(entry, false, false));
  }

  private startBare(isNumbered: boolean): boolean {
    const { plain } = this;
    if (this.atZero > 0 || plain.size > 0 || plain.rewrite === undefined) return false;
    if (this.shared.order !== "oldest-first") return false;
    this.isBare = true;
    this.isNumbered = isNumbered;
    return true;
  }

  private isBareBefore(entry: TaskEntry<T> | undefined): boolean {
    return this.isBare && this.plain.size > 0 && (entry === undefined || entry.priority < 0);
  }

  private takeCompared(engine: string | undefined, prefer: Names): T | undefined {
    const first = this.first(engine, undefined);
    if (this.isBareBefore(first)) return this.plain.shift() as T;
    if (first === undefined) return undefined;
    const entry = prefer === undefined ? first : this.choose(first, this, engine, prefer);
    first.skips++;
    if (entry.queue === undefined) this.plain.shift();
    return this.release(entry, true, true);
  }

  /** The first entry of the best locality that has one of the same priority as `first`, or else `first`. */
  private choose(
    first: TaskEntry<T>,
    finder: Finder<T>,
    engine: string | undefined,
    prefer: Names,
  ): TaskEntry<T> {
    if (first.skips >= this.shared.maxSkips) return first;
    for (const locality of listOf(prefer)) {
      const local = finder.first(engine, locality);
      if (local?.priority === first.priority) return local;
    }
    return first;
  }

  private release(entry: TaskEntry<T>, served: boolean, wasFirst: boolean): T {
    if (entry.queue === undefined) return entry.leave();
    const task = entry.leave();
    if (entry.priority === 0) this.atZero--;
    this.turns?.leave(entry.turn as Turn, served);
    this.rack.noteLeft(entry, wasFirst);
    if (this.rack.size === 0) this.index = undefined;
    this.index?.delete(entry);
    return task;
  }

  /** Copies to new shelves what `limit` takes with a test could reach, so that they can choose as any take does. */
  private passing(
    limit: number,
    engine: string | undefined,
    prefer: Names,
    where: (task: T) => boolean,
  ): Finder<T> {
    this.wrap();
    const passes = this.guarded(where);
    const shelves = new Map<string | undefined, Shelf<TaskEntry<T>>>();
    for (const locality of [undefined, ...listOf(prefer)]) {
      const plain = locality === undefined ? (this.plain as Backend<TaskEntry<T>>) : [];
      const shelf = this.makeShelf(true);
      const sources = this.rack.shelves(engine, locality);
      for (const entry of candidates(sources, plain, limit, (entry) => passes(entry.item as T)))
        shelf.add(entry);
      shelves.set(locality, shelf);
    }
    return { first: (_, locality) => shelves.get(locality)?.first() };
  }

  /** A test that throws if it has changed the lane. */
  private guarded(where: (task: T) => boolean): (task: T) => boolean {
    const revision = 2 * this.pushes - this.size;
    return (task) => {
      const passed = where(task);
      checkUnchanged(revision, 2 * this.pushes - this.size);
      return passed;
    };
  }
}
