import assert from "node:assert/strict";
import Denque from "denque";
import FlatQueue from "flatqueue";
import { OrderedMap } from "js-sdsl";
import type { Compositions, Queue, QueueFactory } from "./queues.js";

type Match = (task: number) => boolean;

/** What all the queues for one input share, so that making many of them stays cheap. */
interface Input {
  compositions: Compositions;
  /** The oldest composition. */
  origin: number;
  /** A flag for each task, once a heap needs them. */
  cancelled?: Uint8Array;
}

let latest: Input | undefined;

function inputOf(compositions: Compositions): Input {
  if (latest?.compositions === compositions) return latest;
  let [lowest, highest] = [Infinity, -Infinity];
  for (const composition of compositions) {
    if (composition < lowest) lowest = composition;
    if (composition > highest) highest = composition;
  }
  const lastKey = (highest - lowest + 1) * compositions.length;
  assert(Number.isSafeInteger(lastKey), "at this size, the peers' keys pass 53 bits");
  latest = { compositions, origin: lowest };
  return latest;
}

/**
 * Packs a composition and an arrival into one number, the cheapest key that gives our order.
 * It works only because the input is known beforehand and fits in 53 bits.
 */
class Keyed {
  private readonly origin: number;
  protected readonly span: number;

  constructor(compositions: Compositions) {
    this.origin = inputOf(compositions).origin;
    this.span = compositions.length;
  }

  protected key(composition: number, task: number): number {
    return (composition - this.origin) * this.span + task;
  }
}

class Heap extends Keyed implements Queue {
  private readonly heap = new FlatQueue<number>();

  push(composition: number, task: number): number {
    this.heap.push(task, this.key(composition, task));
    return task;
  }

  shift(): number | undefined {
    return this.heap.pop();
  }

  peek(): number | undefined {
    return this.heap.peek();
  }

  /** A heap can only be searched in order by taking it apart. */
  take(match: Match): number | undefined {
    const skipped: number[] = [];
    const keys: number[] = [];
    while (this.heap.length > 0 && !match(this.heap.peek() as number)) {
      keys.push(this.heap.peekValue() as number);
      skipped.push(this.heap.pop() as number);
    }
    const found = this.heap.pop();
    for (let index = 0; index < skipped.length; index++) this.heap.push(skipped[index], keys[index]);
    return found;
  }
}

/** A heap cannot remove, so its users flag a task and drop it when it comes up. The task stays in memory. */
class FlaggingHeap extends Heap {
  private readonly cancelled: Uint8Array;

  constructor(compositions: Compositions) {
    super(compositions);
    const input = inputOf(compositions);
    this.cancelled = input.cancelled ??= new Uint8Array(compositions.length);
  }

  override push(composition: number, task: number): number {
    this.cancelled[task] = 0;
    return super.push(composition, task);
  }

  remove(task: number): void {
    this.cancelled[task] = 1;
  }

  override peek(): number | undefined {
    let task = super.peek();
    for (; task !== undefined && this.cancelled[task] === 1; task = super.peek()) super.shift();
    return task;
  }

  override shift(): number | undefined {
    let task = super.shift();
    while (task !== undefined && this.cancelled[task] === 1) task = super.shift();
    return task;
  }
}

class Tree extends Keyed implements Queue {
  private readonly tree = new OrderedMap<number, number>([], (a, b) => a - b);

  push(composition: number, task: number): number {
    const key = this.key(composition, task);
    this.tree.setElement(key, task);
    return key;
  }

  shift(): number | undefined {
    const first = this.tree.front();
    if (first !== undefined) this.tree.eraseElementByIterator(this.tree.begin());
    return first?.[1];
  }

  take(match: Match): number | undefined {
    return this.takeMany(1, match)[0];
  }

  /** `forEach` cannot stop early, but the iterators cost several times as much for each task. */
  takeMany(limit: number, match: Match): number[] {
    const found: [key: number, task: number][] = [];
    this.tree.forEach((entry) => {
      if (found.length < limit && match(entry[1])) found.push(entry);
    });
    for (const [key] of found) this.remove(key);
    return found.map(([, task]) => task);
  }

  remove(key: number): boolean {
    return this.tree.eraseElementByKey(key);
  }

  removeComposition(composition: number): number[] {
    const tasks: number[] = [];
    const next = this.key(composition + 1, 0);
    const end = this.tree.end();
    for (let at = this.tree.lowerBound(this.key(composition, 0)); !at.equals(end); ) {
      const entry = at.pointer;
      if (entry[0] >= next) break;
      tasks.push(entry[1]);
      at = this.tree.eraseElementByIterator(at);
    }
    return tasks;
  }
}

/** Ignores compositions: it shows what a queue costs that does no ordering at all. */
export class Fifo implements Queue {
  private readonly deque = new Denque<number>();

  push(_composition: number, task: number): void {
    this.deque.push(task);
  }

  shift(): number | undefined {
    return this.deque.shift();
  }

  take(match: Match): number | undefined {
    for (let index = 0; index < this.deque.length; index++) {
      if (match(this.deque.peekAt(index) as number)) return this.deque.removeOne(index);
    }
    return undefined;
  }
}

export const flatqueue: QueueFactory = (compositions) => new Heap(compositions);
export const flaggingFlatqueue: QueueFactory = (compositions) => new FlaggingHeap(compositions);
export const jsSdsl: QueueFactory = (compositions) => new Tree(compositions);
export const denque: QueueFactory = () => new Fifo();
