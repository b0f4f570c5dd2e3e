import { type Backend, type BackendFactory, checkUnchanged, type Ticket } from "@dispatchq/core";
import { Candidates } from "./candidates.js";
import { CompositionIndex } from "./composition-index.js";
import { itemsOf, merge } from "./cursor.js";
import { byOrder, byRank, type CompositionKey, Entry, firstOf } from "./entry.js";
import { FairShelf } from "./fair-shelf.js";
import type { Order } from "./order.js";
import { PlainTasks } from "./plain-tasks.js";
import { listOf, type Names, Rack } from "./rack.js";
import { FEW, SortedShelf } from "./sorted-shelf.js";
import { type Turn, Turns } from "./turns.js";
import { Waiters } from "./waiters.js";

/** What a dispatcher's lanes share. */
export interface Shared {
  readonly backend: BackendFactory;
  readonly order: Order;
  readonly maxSkips: number;
  /** Whether the backend alone keeps the order, and can wrap its tasks later. */
  readonly allowsBare: boolean;
  /** The arrival number of the latest entry or reservation. */
  arrivals: number;
}

/** Finds the first entry that suits an engine, in one locality or in all. */
interface Finder<T> {
  first(engine: string | undefined, locality: string | undefined): Entry<T> | undefined;
}

/**
 * One lane's tasks and waiting engines. Arguments are checked before they reach it.
 *
 * Plain tasks are bare only while the rack is empty. Otherwise every new task goes to the rack.
 */
export class LaneQueue<T> implements Finder<T> {
  readonly waiters = new Waiters<T>();
  private readonly shared: Shared;
  private readonly plain: PlainTasks<T>;
  private readonly rack: Rack<T>;
  private readonly turns: Turns<T> | undefined;
  /** Built by the first `removeComposition`, and dropped when the rack empties, as most callers need none. */
  private index: CompositionIndex<T> | undefined = undefined;
  private pushes = 0;

  constructor(shared: Shared) {
    const { backend, order } = shared;
    this.shared = shared;
    this.plain = new PlainTasks(backend);
    this.turns = order === "fair" ? new Turns() : undefined;
    this.rack = new Rack((isNamed) =>
      order === "fair" ? new FairShelf() : new SortedShelf(backend, isNamed ? FEW : 0),
    );
  }

  get size(): number {
    return this.plain.size + this.rack.size;
  }

  pushPlain(task: T, composition: CompositionKey, number: number, priority: number): Ticket {
    const { sole, isNumbered } = this.plain;
    const isSame = sole !== undefined && priority === 0 && isNumbered === (typeof composition === "number");
    const backend = isSame ? sole : this.backendFor(composition, priority);
    if (backend === undefined) return this.push(task, composition, number, priority);
    this.pushes++;
    return backend.push(number, task);
  }

  push(
    task: T,
    composition: CompositionKey,
    number: number,
    priority: number,
    reserved?: number,
    engines?: readonly string[],
    locality?: Names,
  ): Ticket {
    this.wrap();
    const serial = ++this.shared.arrivals;
    const rank = this.shared.order === "oldest-first" ? number : 0;
    const entry = new Entry(task, priority, rank, reserved ?? serial, serial);
    entry.queue = this;
    entry.composition = composition;
    entry.turn = this.turns?.join(priority, composition, number);
    this.pushes++;
    this.rack.add(entry, engines, locality);
    this.index?.add(entry);
    return entry as Ticket;
  }

  /** Gives each bare task an entry with an arrival number, so that it can be compared with what is pushed next. */
  wrap(): void {
    if (!this.plain.isBare) return;
    this.pushes++;
    this.plain.wrap(this.shared);
  }

  first(engine: string | undefined, locality: string | undefined): Entry<T> | undefined {
    const first = this.rack.first(engine, locality);
    return locality === undefined ? firstOf(first, this.plain.first<Entry<T>>()?.peek()) : first;
  }

  peek(engine: string | undefined, prefer: Names, where: ((task: T) => boolean) | undefined): T | undefined {
    if (this.plain.isBare && where === undefined) return this.plain.first<T>()?.peek();
    const finder = where === undefined ? this : this.passing(1, engine, prefer, where);
    const first = finder.first(engine, undefined);
    return first && this.choose(first, finder, engine, prefer).item;
  }

  /** A bare task suits every engine and has no locality, so the first is always the one. */
  take(engine: string | undefined, prefer: Names): T | undefined {
    const { sole } = this.plain;
    return sole === undefined ? this.takeCompared(engine, prefer) : sole.shift();
  }

  /** Nothing changes until `where` has had its last word, so an error from it loses no task and counts no skip. */
  takeWhere(limit: number, engine: string | undefined, prefer: Names, where: (task: T) => boolean): T[] {
    if (limit === 0) return [];
    if (this.plain.sole !== undefined) return this.plain.sole.takeMany(limit, this.guarded(where));
    const finder = this.passing(limit, engine, prefer, where);
    const tasks: T[] = [];
    const plain: Entry<T>[] = [];
    while (tasks.length < limit) {
      const first = finder.first(engine, undefined);
      if (first === undefined) break;
      const entry = this.choose(first, finder, engine, prefer);
      first.skips++;
      if (entry.queue === undefined) plain.push(entry);
      tasks.push(this.release(entry, true, false));
    }
    if (plain.length > 0) this.plain.drop(plain);
    return tasks;
  }

  /** Removes a task, if it is this lane's and is still queued. */
  remove(ticket: Ticket): boolean {
    if (!(ticket instanceof Entry)) return this.plain.remove(ticket);
    if (ticket.queue !== this) return false;
    this.release(ticket, false, false);
    return true;
  }

  /** Removes a composition's tasks, and returns them in order. */
  removeComposition(composition: CompositionKey, number: number): T[] {
    const plain = this.plain.removeComposition(number, typeof composition === "number");
    if (this.plain.isBare) return plain as T[];
    if (this.rack.size > 0)
      this.index ??= new CompositionIndex(itemsOf(this.rack.walk(undefined, undefined)));
    const entries = (plain as Entry<T>[]).concat(this.index?.of(composition) ?? []);
    return entries.sort(byRank).map((entry) => this.release(entry, false, false));
  }

  private backendFor(composition: CompositionKey, priority: number): Backend<T> | undefined {
    if (this.rack.size > 0 || !this.shared.allowsBare) return undefined;
    return this.plain.backendFor(priority, typeof composition === "number");
  }

  private takeCompared(engine: string | undefined, prefer: Names): T | undefined {
    if (this.plain.isBare) return this.plain.first<T>()?.shift();
    const first = this.first(engine, undefined);
    if (first === undefined) return undefined;
    const entry = prefer === undefined ? first : this.choose(first, this, engine, prefer);
    first.skips++;
    if (entry.queue === undefined) this.plain.first()?.shift();
    return this.release(entry, true, true);
  }

  /** The first entry of the best locality that has one of the same priority as `first`, or else `first`. */
  private choose(first: Entry<T>, finder: Finder<T>, engine: string | undefined, prefer: Names): Entry<T> {
    if (first.skips >= this.shared.maxSkips) return first;
    for (const locality of listOf(prefer)) {
      const local = finder.first(engine, locality);
      if (local?.priority === first.priority) return local;
    }
    return first;
  }

  /** An entry without a queue is a wrapped plain task, which the caller takes out of its backend. */
  private release(entry: Entry<T>, served: boolean, wasFirst: boolean): T {
    if (entry.queue === undefined) return entry.leave();
    this.turns?.leave(entry.turn as Turn<T>, served);
    const task = entry.leave();
    this.rack.noteLeft(entry, wasFirst);
    if (this.rack.size === 0) this.index = undefined;
    this.index?.delete(entry);
    return task;
  }

  /** Finds what `limit` takes with a test could reach, so that they can choose among those as any take does. */
  private passing(
    limit: number,
    engine: string | undefined,
    prefer: Names,
    where: (task: T) => boolean,
  ): Finder<T> {
    this.wrap();
    const passes = this.guarded(where);
    const find = (locality: string | undefined): Candidates<T> => {
      const plain = locality === undefined ? this.plain.cursors() : [];
      const walk = (finished: ReadonlySet<unknown>) =>
        merge([...plain, this.rack.walk(engine, locality, finished)], byOrder);
      return new Candidates(walk, limit, passes);
    };
    const all = find(undefined);
    const local =
      prefer === undefined ? undefined : new Map(listOf(prefer).map((name) => [name, find(name)]));
    return { first: (_, locality) => (locality === undefined ? all : local?.get(locality))?.first() };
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
