import { checkFunction, checkNumber, checkOptions, timeLimit } from "@dispatchq/core";
import type {
  ComposeRequest,
  Inputs,
  MapFunction,
  MapOptions,
  MapResults,
  Submitted,
  TaskContext,
  TaskFunction,
  TaskOptions,
} from "../api/tasks.js";
import type { Attempt, Lender, Request } from "./task.js";

export type Owner = Attempt | Request;

/** What a context can ask of its executor. */
export interface Host {
  /** Whether `wrap` or `compose` has been called. Until then nothing is current, and no task pays for it. */
  tracksCurrent: boolean;
  run<Result>(fn: TaskFunction<Result>, options: TaskOptions | undefined, owner?: Owner): Promise<Result>;
  submit<Result>(
    fn: TaskFunction<Result>,
    options: TaskOptions | undefined,
    owner?: Owner,
  ): Promise<Submitted<Result>>;
  map<Input, Result>(
    inputs: Inputs<Input>,
    fn: MapFunction<Input, Result>,
    options: MapOptions<Input> | undefined,
    owner?: Owner,
  ): MapResults<Result>;
  setTimeout(attempt: Attempt, timeout: number): void;
  /** For an attempt that is running. */
  lenderOf(attempt: Attempt): Lender;
}

// The methods of both contexts are getters, so that they survive `({ run }) => …` and cost nothing until they are used.

/** What a task's function receives. */
export class AttemptContext implements TaskContext {
  readonly #attempt: Attempt;
  readonly #host: Host;

  constructor(attempt: Attempt, host: Host) {
    this.#attempt = attempt;
    this.#host = host;
  }

  get attempt(): number {
    return this.#attempt.number;
  }

  get name(): string {
    return this.#attempt.task.name;
  }

  get composition(): number {
    return this.#attempt.task.composition;
  }

  get priority(): number {
    return this.#attempt.task.priority;
  }

  get signal(): AbortSignal {
    return this.#attempt.signal;
  }

  get run(): TaskContext["run"] {
    return (fn, options) => this.#host.run(fn, options, this.#attempt);
  }

  get map(): TaskContext["map"] {
    return (inputs, fn, options) => this.#host.map(inputs, fn, options, this.#attempt);
  }

  get onAbort(): TaskContext["onAbort"] {
    return (callback) => {
      checkFunction("callback", callback);
      if (this.#attempt.isAborted) callback(this.#attempt.reason);
      else this.#attempt.watch(callback);
    };
  }

  get setTimeout(): TaskContext["setTimeout"] {
    return (ms) => this.#host.setTimeout(this.#attempt, timeLimit("timeout", ms) ?? Infinity);
  }

  get used(): TaskContext["used"] {
    return (amounts) => {
      const { task, charges = [] } = this.#attempt;
      checkOptions(`used, for ${task.label},`, amounts, task.terms.uses?.map(({ limit }) => limit) ?? []);
      const given = new Map(Object.entries(amounts));
      for (const [limit, amount] of given) checkNumber(`used.${limit}`, amount, 0);
      for (const charge of charges)
        if (given.has(charge.limit)) charge.correct(given.get(charge.limit) as number);
    };
  }
}

/** What a `compose` body receives. */
export class RequestContext implements ComposeRequest {
  readonly #request: Request;
  readonly #host: Host;

  constructor(request: Request, host: Host) {
    this.#request = request;
    this.#host = host;
  }

  get composition(): number {
    return this.#request.composition;
  }

  get priority(): number {
    return this.#request.priority;
  }

  get signal(): AbortSignal {
    return this.#request.signal;
  }

  get run(): ComposeRequest["run"] {
    return (fn, options) => this.#host.run(fn, options, this.#request);
  }

  get submit(): ComposeRequest["submit"] {
    return (fn, options) => this.#host.submit(fn, options, this.#request);
  }

  get map(): ComposeRequest["map"] {
    return (inputs, fn, options) => this.#host.map(inputs, fn, options, this.#request);
  }
}
