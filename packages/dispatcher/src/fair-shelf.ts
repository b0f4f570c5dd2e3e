import TinyQueue from "tinyqueue";
import type { Entry } from "./entry.js";
import { Line } from "./line.js";
import type { Shelf } from "./shelf.js";
import type { Turn } from "./turns.js";
import { mergeSorted, walkHeap } from "./walk.js";

function byPlace<T>(a: Line<T>, b: Line<T>): number {
  return b.priority - a.priority || a.number - b.number;
}

function byTurn<T>(a: Line<T>, b: Line<T>): number {
  return b.priority - a.priority || a.turn.number - b.turn.number;
}

/**
 * Entries by priority, then by their composition's turn, then by arrival. Taking turns sorts nothing, so it needs no
 * backend: lines go round in a list at O(1), and only one that does not belong at the back waits in a heap.
 *
 * A line is queued under the number that its turn had at the time, and the composition may since have been served
 * from another shelf. Numbers only rise, so a line is never too far back. One that is too far forward is moved
 * when it reaches the front.
 */
export class FairShelf<T> implements Shelf<T> {
  private front: Line<T> | undefined = undefined;
  private back: Line<T> | undefined = undefined;
  private heap: TinyQueue<Line<T>> | undefined = undefined;

  add(entry: Entry<T>): void {
    const turn = entry.turn as Turn<T>;
    const line = turn.lineOn(this);
    if (line === undefined) this.addLine(turn, new Line(turn, entry));
    else line.add(entry);
  }

  first(): Entry<T> | undefined {
    for (;;) {
      const { front } = this;
      const waiting = this.heap?.peek();
      const line =
        waiting !== undefined && (front === undefined || byPlace(waiting, front) < 0) ? waiting : front;
      if (line === undefined) return undefined;
      const entry = line.number === line.turn.number ? line.first() : undefined;
      if (entry !== undefined) return entry;
      if (line === front) {
        this.front = line.next;
        line.next = undefined;
      } else this.heap?.pop();
      this.requeue(line);
    }
  }

  sweep(): boolean {
    const lines = [...this.listed(), ...(this.heap?.data ?? [])].sort(byTurn);
    this.front = this.back = this.heap = undefined;
    for (const line of lines) {
      line.next = undefined;
      line.sweep();
      this.requeue(line);
    }
    return this.front !== undefined;
  }

  *walk(finished?: ReadonlySet<unknown>): Generator<Entry<T>> {
    this.first();
    for (const line of this.linesInTurn()) {
      for (const entry of line.walk()) {
        if (finished?.has(line.turn)) break;
        yield entry;
      }
    }
  }

  private addLine(turn: Turn<T>, line: Line<T>): void {
    // The line that was served last goes to the back first, so that this one can follow it in the list.
    this.first();
    turn.addLine(this, line);
    this.requeue(line);
  }

  /** Queues a line where its turn now is, or drops it if it is empty. */
  private requeue(line: Line<T>): void {
    const { back } = this;
    line.number = line.turn.number;
    if (line.isEmpty) (line.turn as Turn<T>).deleteLine(this);
    else if (this.front === undefined) this.front = this.back = line;
    else if (back !== undefined && byPlace(back, line) < 0) this.back = back.next = line;
    else {
      this.heap ??= new TinyQueue<Line<T>>([], byPlace);
      this.heap.push(line);
    }
  }

  private *listed(): Generator<Line<T>> {
    for (let line = this.front; line !== undefined; line = line.next) yield line;
  }

  /** Reads the lines as they are queued, and holds each back until no later one can come before it. */
  private *linesInTurn(): Generator<Line<T>> {
    const held = new TinyQueue<Line<T>>([], byTurn);
    for (const line of mergeSorted([this.listed(), walkHeap(this.heap?.data ?? [], byPlace)], byPlace)) {
      held.push(line);
      for (let next = held.peek(); next !== undefined; next = held.peek()) {
        if (next.priority === line.priority && next.turn.number > line.number) break;
        yield held.pop() as Line<T>;
      }
    }
    while (held.length > 0) yield held.pop() as Line<T>;
  }
}
