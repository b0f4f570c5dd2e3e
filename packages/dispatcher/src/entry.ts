import type { Backend } from "@dispatchq/core";
import type { Placement, Rack } from "./rack.js";

/** What it takes to compare items on different shelves. */
export interface Ranked {
  readonly composition: number;
  /** Rises with arrival. */
  readonly serial: number;
}

/** The dispatcher's one rule, as a comparator: by composition, then by arrival. */
export function byRank(a: Ranked, b: Ranked): number {
  return a.composition - b.composition || a.serial - b.serial;
}

/** The shelf with the first head. None of the shelves is empty. */
export function firstShelf<Item extends Ranked>(shelves: Backend<Item>[]): Backend<Item> | undefined {
  let first = shelves[0];
  for (let index = 1; index < shelves.length; index++) {
    if (byRank(shelves[index].peek() as Item, first.peek() as Item) < 0) first = shelves[index];
  }
  return first;
}

/** A queued task with its rank. It serves as the task's ticket too. */
export class Entry<T> implements Ranked {
  readonly composition: number;
  readonly serial: number;
  /** `undefined` once the task has left. */
  task: T | undefined;
  /** How often `prefer` has passed over it. */
  skips = 0;
  /** Unset once it has left, and for a task that was wrapped in place, whose ticket is its shelf's. */
  rack: Rack<Entry<T>> | undefined = undefined;
  places: Placement<Entry<T>> | undefined = undefined;

  constructor(composition: number, serial: number, task: T) {
    this.composition = composition;
    this.serial = serial;
    this.task = task;
  }

  /** Takes it off its remaining shelves, and returns the task. */
  release(): T {
    const task = this.task as T;
    this.rack?.remove(this.places as Placement<Entry<T>>);
    this.task = this.rack = this.places = undefined;
    return task;
  }
}
