import type { Backend, BackendFactory, Ticket } from "@dispatchq/core";
import { Dispatcher } from "@dispatchq/dispatcher";

/** What the workloads ask of a subject. Tasks are numbered in order of arrival, from 0. */
export interface Queue {
  push(composition: number, task: number): unknown;
  shift(): number | undefined;
  take(match: (task: number) => boolean): number | undefined;
  /** A peer that cannot do these sits their workloads out. */
  peek?(): number | undefined;
  takeMany?(limit: number, match: (task: number) => boolean): number[];
  remove?(ticket: unknown): unknown;
  removeComposition?(composition: number): number[];
}

/** The composition of each task. */
export type Compositions = Int32Array | Float64Array;

/** Makes an empty queue. Peers see the whole input first, and may fit their keys to it. */
export type QueueFactory = (compositions: Compositions) => Queue;

export function behindDispatcher(backend: string): string {
  return `Dispatcher(${backend})`;
}

/** Every backend bare, then the default one behind a dispatcher. */
export function ourQueues(backends: Record<string, BackendFactory>): Record<string, QueueFactory> {
  const bare = Object.entries(backends).map(([name, backend]) => [name, (): Backend<number> => backend()]);
  return {
    ...Object.fromEntries(bare),
    [behindDispatcher("twoLevel")]: () => new Dispatched(backends.twoLevel),
  };
}

/** Writes its options at each call, as users do. */
class Dispatched implements Queue {
  private readonly dispatcher: Dispatcher<number>;

  constructor(backend: BackendFactory) {
    this.dispatcher = new Dispatcher({ backend });
  }

  push(composition: number, task: number): Ticket {
    return this.dispatcher.push(task, { lane: "compute", composition });
  }

  shift(): number | undefined {
    return this.dispatcher.take({ lane: "compute" });
  }

  take(where: (task: number) => boolean): number | undefined {
    return this.dispatcher.take({ lane: "compute", where });
  }

  takeMany(limit: number, where: (task: number) => boolean): number[] {
    return this.dispatcher.takeMany(limit, { lane: "compute", where });
  }

  remove(ticket: Ticket): boolean {
    return this.dispatcher.remove(ticket);
  }

  removeComposition(composition: number): number[] {
    return this.dispatcher.removeComposition(composition);
  }
}
