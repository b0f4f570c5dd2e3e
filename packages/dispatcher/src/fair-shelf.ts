import TinyQueue from "tinyqueue";
import { type Cursor, heapCursor, merge } from "./cursor.js";
import type { Entry } from "./entry.js";
import { Line } from "./line.js";
import type { Shelf } from "./shelf.js";
import type { Turn } from "./turns.js";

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
      line.number = line.turn.number;
      this.queue(line);
    }
  }

  /** Lines keep their numbers, so that those in the list stay in order. */
  sweep(): boolean {
    const next = this.listed();
    this.front = undefined;
    for (let line = next(); line !== undefined; line = next()) {
      line.next = undefined;
      line.sweep();
      this.queue(line);
    }
    const waiting = this.heap?.data ?? [];
    this.heap = undefined;
    for (const line of waiting) {
      line.sweep();
      this.queue(line);
    }
    return this.front !== undefined;
  }

  walk(finished?: ReadonlySet<unknown>): Cursor<Entry<T>> {
    this.first();
    const nextLine = this.linesInTurn();
    let line = nextLine();
    let nextEntry = line?.walk();
    return () => {
      while (line !== undefined) {
        const entry = finished?.has(line.turn) ? undefined : nextEntry?.();
        if (entry !== undefined) return entry;
        line = nextLine();
        nextEntry = line?.walk();
      }
      return undefined;
    };
  }

  private addLine(turn: Turn<T>, line: Line<T>): void {
    // The line that was served last goes to the back first, so that this one can follow it in the list.
    this.first();
    turn.addLine(this, line);
    this.queue(line);
  }

  /** Queues a line under its number, or drops it if it is empty. */
  private queue(line: Line<T>): void {
    const { back } = this;
    if (line.isEmpty) (line.turn as Turn<T>).deleteLine(this);
    else if (this.front === undefined) this.front = this.back = line;
    else if (back !== undefined && byPlace(back, line) < 0) this.back = back.next = line;
    else {
      this.heap ??= new TinyQueue<Line<T>>([], byPlace);
      this.heap.push(line);
    }
  }

  private listed(): Cursor<Line<T>> {
    let next = this.front;
    return () => {
      const line = next;
      next = line?.next;
      return line;
    };
  }

  /** Reads the lines as they are queued, and holds each back until no later one can come before it. */
  private linesInTurn(): Cursor<Line<T>> {
    const next = merge([this.listed(), heapCursor(this.heap?.data ?? [], byPlace)], byPlace);
    const held = new TinyQueue<Line<T>>([], byTurn);
    let line = next();
    return () => {
      for (; line !== undefined; line = next()) {
        const first = held.peek();
        if (first !== undefined && (first.priority > line.priority || first.turn.number < line.number)) break;
        held.push(line);
      }
      return held.pop();
    };
  }
}
