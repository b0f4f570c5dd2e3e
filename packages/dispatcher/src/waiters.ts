import { type Backend, unwatchAbort, watchAbort } from "@dispatchq/core";
import { twoLevel } from "@dispatchq/two-level";
import { firstShelf, type Ranked } from "./entry.js";
import type { NextOptions } from "./options.js";
import { Rack } from "./rack.js";

interface Waiter<T> extends Ranked {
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
  private readonly rack = new Rack<Waiter<T>>(twoLevel);

  wait({ engine, prefer, signal }: NextOptions): Promise<T> {
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        this.size--;
        this.rack.remove(places);
        if (signal !== undefined) unwatchAbort(signal, waiter.reject);
      };
      const waiter: Waiter<T> = {
        composition: 0,
        serial: this.arrivals++,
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
      const places = this.rack.place(0, waiter, engine === undefined ? undefined : [engine], prefer);
      this.size++;
      if (signal !== undefined) watchAbort(signal, waiter.reject);
    });
  }

  /** Gives a task to the longest-waiting engine that suits, favouring those that prefer its locality. */
  offer(task: T, engines: readonly string[] | undefined, locality: string | undefined): boolean {
    for (;;) {
      const local = locality === undefined ? undefined : this.longestWaiting(engines, locality);
      const waiter = local ?? this.longestWaiting(engines, undefined);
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
    while (this.size > 0) this.longestWaiting(undefined, undefined)?.reject(reason);
  }

  private longestWaiting(engines: readonly string[] | undefined, locality?: string): Waiter<T> | undefined {
    const shelves: Backend<Waiter<T>>[] = [];
    if (engines === undefined) this.rack.find(undefined, locality, shelves);
    else for (const engine of engines) this.rack.find(engine, locality, shelves);
    return firstShelf(shelves)?.peek();
  }
}
