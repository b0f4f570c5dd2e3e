import { type Scratch, signal } from "./scratch.js";

export const CONCURRENCY = 24;
/** How many tasks of one tenant may run at once. */
export const TENANT_LIMIT = 5;

export const tenantName = (n: number): string => `tenant-${n}`;

export interface Task {
  n: number;
  key?: string;
  tenant?: string;
}

export type JobId = number | string;

/** One queue library, in a schema or under a prefix of its own. Producers and workers have separate connections. */
export interface Contender {
  readonly storage: Storage;
  add(task: Task): Promise<unknown>;
  addMany(tasks: Task[]): Promise<unknown>;
  /** Adds a task and waits until it has run. */
  call(task: Task): Promise<unknown>;
  /** Starts a worker, and returns the function that stops it. */
  work(handle: (task: Task, job: { id: JobId }) => unknown): Promise<() => Promise<unknown>>;
  close(): Promise<unknown>;
}

/** A contender's jobs, as its server holds them. */
export interface Storage {
  clear(): Promise<unknown>;
  /** Does the upkeep that a server would have done for a queue that filled slowly. */
  settle(): Promise<unknown>;
  countUnfinished(): Promise<number>;
  /** Only if the case is about keeping finished jobs. */
  countKept?(): Promise<number>;
  isUnfinished(id: JobId): Promise<boolean>;
}

export type Entrant = (scratch: Scratch) => Promise<Contender>;

/** The peers' handlers hand a result over in memory, at no cost. */
export class Callers {
  private readonly waiting = new Map<number, (result: unknown) => void>();

  async wait(task: Task, add: (task: Task) => Promise<unknown>): Promise<unknown> {
    const { promise, resolve } = signal<unknown>();
    this.waiting.set(task.n, resolve);
    await add(task);
    return promise;
  }

  answer({ n }: Task, result: unknown): void {
    this.waiting.get(n)?.(result);
    this.waiting.delete(n);
  }
}
