import type { CompositionKey } from "./entry.js";
import type { Line } from "./line.js";

/** One composition's place in the round of one priority. It lasts while the composition has entries there. */
export class Turn<T> {
  /** The lowest goes next. It only ever rises. */
  declare number: number;
  declare size: number;
  declare readonly priority: number;
  declare readonly composition: CompositionKey;
  declare readonly hash: number;
  /** The next in its bucket. */
  declare next: Turn<T> | undefined;
  /** Its line on each shelf that has one. Most are on one shelf alone, and make no map. */
  declare private shelf: object | undefined;
  declare private line: Line<T> | undefined;
  declare private lines: Map<object, Line<T>> | undefined;

  constructor(number: number, priority: number, composition: CompositionKey, hash: number) {
    this.number = number;
    this.size = 0;
    this.priority = priority;
    this.composition = composition;
    this.hash = hash;
    this.next = undefined;
    this.shelf = undefined;
    this.line = undefined;
    this.lines = undefined;
  }

  lineOn(shelf: object): Line<T> | undefined {
    return shelf === this.shelf ? this.line : this.lines?.get(shelf);
  }

  addLine(shelf: object, line: Line<T>): void {
    if (this.shelf === undefined) {
      this.shelf = shelf;
      this.line = line;
    } else {
      this.lines ??= new Map();
      this.lines.set(shelf, line);
    }
  }

  deleteLine(shelf: object): void {
    if (shelf === this.shelf) this.shelf = this.line = undefined;
    else this.lines?.delete(shelf);
  }
}

const FEWEST_BUCKETS = 4;
const RUN = 64;
/** Random, so that nobody can choose compositions that share a bucket. */
const MULTIPLIER = (Math.random() * 2 ** 32) | 1;
const float = new Float64Array(1);
const words = new Int32Array(float.buffer);

function mix(hash: number, value: number): number {
  if ((value | 0) === value) return Math.imul(hash ^ value, MULTIPLIER);
  float[0] = value;
  return Math.imul(Math.imul(hash ^ words[0], MULTIPLIER) ^ words[1], MULTIPLIER);
}

/** Neighbouring numbers get neighbouring hashes, and so share cache lines. Each run of them starts at random. */
function hashOf(priority: number, number: number): number {
  const start = mix(mix(0, priority), Math.floor(number / RUN));
  // The top bits of a product are its best, and a bucket is chosen by the lowest.
  return ((start ^ (start >>> 15)) + (number & (RUN - 1))) & 0x3fffffff;
}

/**
 * Round robin: a composition goes to the back when it gets its first entry, and each time it is served. All O(1).
 *
 * The turns of named compositions are chained in a hash table of their own. A `Map` has no key for a pair, and
 * adding to one and deleting from it would cost more than all the rest of a short composition.
 */
export class Turns<T> {
  private count = 0;
  private size = 0;
  private buckets = new Array<Turn<T> | undefined>(FEWEST_BUCKETS);

  /** The turn of an entry that is being queued. `number` is its composition's. An unnamed one has a turn to itself. */
  join(priority: number, composition: CompositionKey, number: number): Turn<T> {
    const turn =
      composition === undefined
        ? new Turn<T>(this.count++, priority, undefined, 0)
        : this.findOrAdd(priority, composition, hashOf(priority, number));
    turn.size++;
    return turn;
  }

  /** Notes that an entry is leaving. Only one that is served uses up the turn. */
  leave(turn: Turn<T>, served: boolean): void {
    if (turn.composition === undefined) return;
    if (--turn.size === 0) this.unlink(turn);
    else if (served) turn.number = this.count++;
  }

  private findOrAdd(priority: number, composition: CompositionKey, hash: number): Turn<T> {
    for (let turn = this.buckets[this.bucket(hash)]; turn !== undefined; turn = turn.next) {
      if (turn.composition === composition && turn.priority === priority) return turn;
    }
    const turn = new Turn<T>(this.count++, priority, composition, hash);
    this.link(turn);
    if (++this.size > this.buckets.length) this.resize(4 * this.buckets.length);
    return turn;
  }

  private bucket(hash: number): number {
    return hash & (this.buckets.length - 1);
  }

  private link(turn: Turn<T>): void {
    const bucket = this.bucket(turn.hash);
    turn.next = this.buckets[bucket];
    this.buckets[bucket] = turn;
  }

  private unlink(turn: Turn<T>): void {
    const bucket = this.bucket(turn.hash);
    let before = this.buckets[bucket] as Turn<T>;
    if (before === turn) this.buckets[bucket] = turn.next;
    else {
      while (before.next !== turn) before = before.next as Turn<T>;
      before.next = turn.next;
    }
    turn.next = undefined;
    if (--this.size * 64 < this.buckets.length && this.buckets.length > 1024)
      this.resize(this.buckets.length / 16);
  }

  private resize(length: number): void {
    const old = this.buckets;
    this.buckets = new Array(length);
    for (let turn of old) {
      while (turn !== undefined) {
        const { next } = turn;
        this.link(turn);
        turn = next;
      }
    }
  }
}
