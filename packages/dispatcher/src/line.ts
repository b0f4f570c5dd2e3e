import TinyQueue from "tinyqueue";
import { type Cursor, heapCursor, merge, queued } from "./cursor.js";
import { byRank, type Entry, hasLeft } from "./entry.js";

/**
 * One composition's entries on a fair shelf, by arrival. Those that arrive in order cost O(1) in an array, and late
 * ones O(log n) in a heap. Many lines only ever have one entry, and make neither.
 */
export class Line<T> {
  /** Its place in the shelf's round: the priority, and the number that its turn had when it was queued. */
  declare readonly priority: number;
  declare number: number;
  declare next: Line<T> | undefined;
  declare readonly turn: { readonly number: number };
  /** Unless it has left, it comes before all the others. */
  declare private head: Entry<T> | undefined;
  declare private inOrder: (Entry<T> | undefined)[] | undefined;
  /** Where the rest of `inOrder` starts. */
  declare private start: number;
  declare private late: TinyQueue<Entry<T>> | undefined;

  constructor(turn: { readonly number: number }, first: Entry<T>) {
    this.priority = first.priority;
    this.number = turn.number;
    this.next = undefined;
    this.turn = turn;
    this.head = first;
    this.inOrder = undefined;
    this.start = 0;
    this.late = undefined;
  }

  /** Until `first` or `sweep` has dropped them, entries that have left may count: a look would be a cache miss. */
  get isEmpty(): boolean {
    return (
      this.inOrder === undefined && !this.late?.length && (this.head === undefined || hasLeft(this.head))
    );
  }

  add(entry: Entry<T>): void {
    const { head, inOrder } = this;
    if (head !== undefined && entry.arrival < head.arrival) {
      this.head = undefined;
      this.addLate(head);
    }
    if (inOrder === undefined) this.inOrder = [entry];
    else if (entry.arrival >= (inOrder[inOrder.length - 1] as Entry<T>).arrival) inOrder.push(entry);
    else this.addLate(entry);
  }

  first(): Entry<T> | undefined {
    let { head } = this;
    if (head !== undefined && !hasLeft(head)) return head;
    do head = this.takeNext();
    while (head !== undefined && hasLeft(head));
    this.head = head;
    return head;
  }

  /** Drops the entries that have left. */
  sweep(): void {
    const inOrder = this.inOrder?.filter((entry) => entry !== undefined && !hasLeft(entry));
    this.inOrder = inOrder?.length ? inOrder : undefined;
    this.start = 0;
    this.late &&= new TinyQueue(
      this.late.data.filter((entry) => !hasLeft(entry)),
      byRank,
    );
  }

  walk(): Cursor<Entry<T>> {
    let index = this.start;
    const cursors = [() => this.inOrder?.[index++]];
    if (this.late !== undefined) cursors.push(heapCursor(this.late.data, byRank));
    return queued(this.head, merge(cursors, byRank));
  }

  private addLate(entry: Entry<T>): void {
    this.late ??= new TinyQueue<Entry<T>>([], byRank);
    this.late.push(entry);
  }

  private takeNext(): Entry<T> | undefined {
    const { inOrder, late } = this;
    if (inOrder === undefined) return late?.pop();
    const entry = inOrder[this.start] as Entry<T>;
    if (late !== undefined && late.length > 0 && byRank(late.peek() as Entry<T>, entry) < 0)
      return late.pop();
    inOrder[this.start] = undefined;
    if (++this.start === inOrder.length || (this.start >= 32 && 2 * this.start >= inOrder.length)) {
      this.inOrder = this.start === inOrder.length ? undefined : inOrder.slice(this.start);
      this.start = 0;
    }
    return entry;
  }
}
