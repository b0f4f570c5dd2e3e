import { unwatchAbort, watchAbort } from "@dispatchq/core";
import { twoLevel } from "@dispatchq/two-level";
import { Entry, firstOf } from "./entry.js";
import type { NextOptions } from "./options.js";
import { listOf, type Names, Rack } from "./rack.js";
import { SortedShelf } from "./sorted-shelf.js";

interface Waiter<T> {
  readonly signal: AbortSignal | undefined;
  readonly resolve: (task: T) => void;
  readonly reject: (reason: unknown) => void;
}

/**
 * The engines that wait on one lane. Suiting is mutual, so a rack finds the engines for a task just as it
 * finds the tasks for an engine, in time that does not grow with the number waiting.
 */
export class Waiters<T> {
  size = 0;
  private arrivals = 0;
  private readonly rack = new Rack<Waiter<T>>(() => new SortedShelf(twoLevel));

  wait({ engine, prefer, signal }: NextOptions): Promise<T> {
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        this.size--;
        entry.leave();
        this.rack.noteLeft(entry, false);
        if (signal !== undefined) unwatchAbort(signal, waiter.reject);
      };
      const waiter: Waiter<T> = {
        signal,
        resolve(task) {
          leave();
          resolve(task);
        },
        reject(reason) {
          leave();
          reject(reason);
        },
      };
      const entry = new Entry(waiter, 0, 0, ++this.arrivals, 0);
      this.rack.add(entry, engine === undefined ? undefined : [engine], prefer);
      this.size++;
      if (signal !== undefined) watchAbort(signal, waiter.reject);
    });
  }

  /** Gives a task to the longest-waiting engine that suits, favouring those that prefer one of its localities. */
  offer(task: T, engines: readonly string[] | undefined, locality: Names): boolean {
    for (;;) {
      let local: Entry<Waiter<T>> | undefined;
      for (const name of listOf(locality)) local = firstOf(local, this.longestWaiting(engines, name));
      const waiter = (local ?? this.longestWaiting(engines, undefined))?.item;
      if (waiter === undefined) return false;
      if (!waiter.signal?.aborted) {
        waiter.resolve(task);
        return true;
      }
      // The push came from an abort listener that runs before ours.
      waiter.reject(waiter.signal.reason);
    }
  }

  rejectAll(reason: unknown): void {
    while (this.size > 0) this.rack.first(undefined, undefined)?.item?.reject(reason);
  }

  private longestWaiting(
    engines: readonly string[] | undefined,
    locality: string | undefined,
  ): Entry<Waiter<T>> | undefined {
    if (engines === undefined) return this.rack.first(undefined, locality);
    let first: Entry<Waiter<T>> | undefined;
    for (const engine of engines) first = firstOf(first, this.rack.first(engine, locality));
    return first;
  }
}
