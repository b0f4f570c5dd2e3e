import type { OrderingOptions } from "@dispatchq/ordering";
import { toJson } from "../jobs/json.js";
import type { Job } from "../types.js";
import type { Lease } from "./lease.js";

/** What a job's methods are passed on to. */
export interface JobActions {
  call(lease: Lease, name: string, payload: unknown, options: object): Promise<unknown>;
  progress(lease: Lease, json: string): void;
}

/** The `job` that a handler gets. Its methods work when taken off it. */
export class RunningJob implements Job {
  readonly id: number;
  readonly name: string;
  readonly composition: number;
  readonly attempt: number;
  readonly token: number;
  readonly key: OrderingOptions["key"];
  readonly path: OrderingOptions["path"];
  readonly #lease: Lease;
  readonly #actions: JobActions;

  constructor(lease: Lease, actions: JobActions) {
    const { row } = lease;
    this.id = row.id;
    this.name = row.name;
    this.composition = row.composition;
    this.attempt = (row.failures ?? 0) + 1;
    this.token = row.token;
    this.key = row.details?.key;
    this.path = row.details?.path;
    this.#lease = lease;
    this.#actions = actions;
  }

  get runAt(): Date {
    return new Date(this.#lease.row.runAt);
  }

  get signal(): AbortSignal {
    return this.#lease.signal;
  }

  get call(): Job["call"] {
    return (name: string, payload?: unknown, options: object = {}) =>
      this.#actions.call(this.#lease, name, payload, options);
  }

  get progress(): Job["progress"] {
    return (value) => this.#actions.progress(this.#lease, toJson("progress", value) ?? "null");
  }
}
