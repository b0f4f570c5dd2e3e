import type { OrderingOptions } from "@dispatchq/ordering";
import { toJson } from "../jobs/json.js";
import type { Steps } from "../steps/steps.js";
import type { CallOptions, Job } from "../types.js";
import type { Lease } from "./lease.js";

/** What a job's methods are passed on to. */
export interface JobActions {
  call(lease: Lease, name: string, payload: unknown, options: object): Promise<unknown>;
  progress(lease: Lease, json: string): void;
  /** Throws if the job can have none. */
  stepsOf(lease: Lease): Steps;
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
    return (name: string, payload?: unknown, given: CallOptions & { step?: string } = {}) => {
      if (given?.step === undefined) return this.#actions.call(this.#lease, name, payload, given);
      return this.#withSteps((steps) => steps.call(name, payload, given as CallOptions & { step: string }));
    };
  }

  get step(): Job["step"] {
    return (name, body) => this.#withSteps((steps) => steps.step(name, body));
  }

  get transaction(): Job["transaction"] {
    return (name, body) => this.#withSteps((steps) => steps.transaction(name, body));
  }

  get sleep(): Job["sleep"] {
    return (name, ms) => this.#withSteps((steps) => steps.sleep(name, ms));
  }

  get waitFor(): Job["waitFor"] {
    return (event, options = {}) => this.#withSteps((steps) => steps.waitFor(event, options));
  }

  get progress(): Job["progress"] {
    return (value) => this.#actions.progress(this.#lease, toJson("progress", value) ?? "null");
  }

  #withSteps(use: (steps: Steps) => Promise<unknown>): Promise<never> {
    try {
      return use(this.#actions.stepsOf(this.#lease)) as Promise<never>;
    } catch (error) {
      return Promise.reject(error);
    }
  }
}
