import {
  type Backend,
  checkComposition,
  checkTask,
  checkTicket,
  type Ticket,
  WalkingBackend,
} from "@dispatchq/core";
import type { Block } from "./block.js";
import type { Node } from "./rung.js";
import { firstBlock } from "./spares.js";
import { bagFor, blockFrom, flattened, opened, withoutBlock, withTask } from "./tree.js";

/** Removals leave blocks part empty. The tasks are packed afresh after this many removals for each that is left. */
const REMOVALS_PER_TASK = 16;

/** A task's key finds it again, wherever it has moved to. */
interface KeyTicket {
  readonly issuer: object;
  readonly composition: number;
  readonly stamp: number;
}

/** A task in a sorted block. */
interface Place<T> {
  readonly block: Block<T>;
  readonly at: number;
}

class Ladder<T> extends WalkingBackend<T, Place<T>> {
  size = 0;
  /** Also the newest task's stamp. */
  protected pushes = 0;
  /** Stands for the queue in its tickets, so that a ticket which is kept does not keep the queue. */
  private readonly id = {};
  private root: Node<T> | undefined = undefined;
  /** The first bag, while it is known to be one block. Only this block may be empty, as pushes often refill it. */
  private front: Block<T> | undefined = undefined;
  /** Since the tasks were last packed. */
  private removals = 0;

  /** Small enough for V8 to inline, which drops the ticket when the caller does not keep it. */
  push(composition: number, task: T): Ticket {
    checkComposition(composition);
    checkTask(task);
    this.insert(composition, task);
    this.size++;
    return { issuer: this.id, composition, stamp: ++this.pushes } as Ticket;
  }

  peek(): T | undefined {
    if (this.size === 0) return undefined;
    const front = this.readyFront();
    return front.task(front.head);
  }

  shift(): T | undefined {
    if (this.size === 0) return undefined;
    const task = this.readyFront().shift();
    this.size--;
    return task;
  }

  remove(ticket: Ticket): boolean {
    checkTicket(ticket);
    const { issuer, composition, stamp } = ticket as KeyTicket;
    if (issuer !== this.id) return false;
    const place = this.seek(composition, stamp);
    if (place === undefined || place.block.stamp(place.at) !== stamp) return false;
    this.extract(place);
    this.removed(1);
    return true;
  }

  removeComposition(composition: number): T[] {
    checkComposition(composition);
    const places: Place<T>[] = [];
    let place = this.seek(composition, 0);
    for (; place?.block.composition(place.at) === composition; place = this.after(place)) places.push(place);
    const tasks = places.map((one) => this.taskAt(one));
    this.removeAll(places);
    return tasks;
  }

  clear(): void {
    this.size = this.removals = 0;
    this.root = this.front = undefined;
  }

  rewrite(replace: (task: T, composition: number) => T): void {
    for (let place = this.first(); place !== undefined; place = this.after(place)) {
      const { block, at } = place;
      block.replace(at, replace(block.task(at), block.composition(at)));
    }
  }

  protected first(): Place<T> | undefined {
    return this.seek(-Infinity, 0);
  }

  protected after({ block, at }: Place<T>): Place<T> | undefined {
    return at + 1 < block.end ? { block, at: at + 1 } : this.seek(block.composition(at), block.stamp(at) + 1);
  }

  protected taskAt({ block, at }: Place<T>): T {
    return block.task(at);
  }

  protected removeAll(places: Place<T>[]): void {
    for (const place of places) this.extract(place);
    this.removed(places.length);
  }

  private insert(composition: number, task: T): void {
    const stamp = this.pushes + 1;
    const bag = bagFor(this.root, composition, stamp);
    if (bag === undefined || !bag.add(composition, stamp, task)) {
      // Another bag that is only full gets one more block, which cannot disturb the front.
      if (bag === undefined || bag === this.front) this.leaveFront();
      this.root = withTask(this.root ?? firstBlock(), composition, stamp, task);
    }
  }

  /** The block with the first task at its head. The queue must not be empty. */
  private readyFront(): Block<T> {
    const front = this.front;
    return front === undefined || !front.isReady() ? this.findFront() : front;
  }

  /** Keeps the same front if it only needs a few latecomers sorted. */
  private findFront(): Block<T> {
    if (this.front?.sortLatecomers() && this.front.isReady()) return this.front;
    this.front = this.blockFrom(-Infinity, 0) as Block<T>;
    return this.front;
  }

  /** Must come before any change to the tree that could put a bag before the front, or replace it. */
  private leaveFront(): void {
    if (this.front !== undefined) this.dropIfEmpty(this.front);
    this.front = undefined;
  }

  /** The first task whose key is at least this one. */
  private seek(composition: number, stamp: number): Place<T> | undefined {
    const block = this.blockFrom(composition, stamp);
    return block && { block, at: block.seek(composition, stamp) };
  }

  private blockFrom(composition: number, stamp: number): Block<T> | undefined {
    this.leaveFront();
    if (this.root === undefined) return undefined;
    this.root = opened(this.root, this.size);
    return blockFrom(this.root, composition, stamp, this.size);
  }

  /** Later places stay true. */
  private extract({ block, at }: Place<T>): void {
    block.remove(at);
    if (block !== this.front) this.dropIfEmpty(block);
  }

  private dropIfEmpty(block: Block<T>): void {
    if (block.size() > 0) return;
    const last = block.end - 1;
    this.root = withoutBlock(this.root as Node<T>, block.composition(last), block.stamp(last));
  }

  /** Ends an operation that extracted tasks. No place may be used after it. */
  private removed(count: number): void {
    if (count === 0) return;
    this.size -= count;
    this.removals += count;
    if (this.removals <= REMOVALS_PER_TASK * this.size) return;
    this.removals = 0;
    this.leaveFront();
    if (this.root?.isBlock() === false) this.root = flattened(this.root);
  }
}

/**
 * A ladder queue: a push drops its task in a bag, and a bag is sorted or split only when a task in it is needed.
 *
 * push, peek and shift are O(1), amortised, on evenly spread compositions, and O(log n) at worst. remove is O(log n).
 * take and removeComposition are O(log n) too, plus the tasks that they skip or remove. Choose it for deep queues, for
 * compositions that are unevenly spread, and to save memory, unless many tasks are cancelled.
 */
export function ladder<T>(): Backend<T> {
  return new Ladder<T>();
}
