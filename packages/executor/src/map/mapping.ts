import { checkFunction, unwatchAbort, watchAbort } from "@dispatchq/core";
import Denque from "denque";
import type { Inputs, MapFunction, MapOptions } from "../api/tasks.js";
import { Deferred, ignore } from "../deferred.js";
import type { Engine } from "../engine.js";
import { soon } from "../host.js";
import type { Lifecycle } from "../lifecycle.js";
import type { Scope } from "../task/scope.js";
import { Feeder } from "./feeder.js";
import { Plan } from "./plan.js";

const DONE: IteratorReturnResult<undefined> = Object.freeze({ value: undefined, done: true });

/** The iterator that `map` returns: it hands the feeder's outcomes to the consumer, in input order. O(1) each. */
export class Mapping<Input, Result> implements AsyncIterableIterator<Result> {
  private readonly feeder: Feeder<Input>;
  private readonly signal: AbortSignal | undefined;
  private readonly scope: Scope | undefined;
  private readonly lifecycle: Lifecycle;
  /** Whether it keeps the executor from being idle. Under a scope, the owner does that. */
  private isCounted = false;
  /** Calls of `next` that have no answer yet. */
  private readonly requests = new Denque<Deferred<IteratorResult<Result>>>();
  private stage: "new" | "open" | "ended" = "new";
  /** Settles when the inputs are closed, with the error that the consumer has yet to see. */
  private failure: Promise<never> | undefined = undefined;

  constructor(
    engine: Engine,
    inputs: Inputs<Input>,
    fn: MapFunction<Input, Result>,
    options: MapOptions<Input> | undefined,
    scope: Scope | undefined,
  ) {
    checkFunction("fn", fn);
    const plan = new Plan(options, scope);
    this.feeder = new Feeder(engine, inputs, fn, plan, scope, () => this.answer());
    this.signal = plan.signal;
    this.scope = scope;
    this.lifecycle = engine.lifecycle;
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  next(): Promise<IteratorResult<Result>> {
    if (this.stage === "new") this.open();
    if (this.stage === "ended") return this.lastAnswer();
    const { feeder } = this;
    feeder.demand();
    const job = feeder.window.peekFront();
    if (job?.state === "fulfilled" && this.requests.length === 0) {
      feeder.handOver();
      return Promise.resolve({ value: job.value as Result, done: false });
    }
    const request = new Deferred<IteratorResult<Result>>();
    this.requests.push(request);
    this.answer();
    return request.promise;
  }

  async return(): Promise<IteratorResult<Result>> {
    this.failure = undefined;
    if (this.stage === "ended") return DONE;
    const closing = this.end(new DOMException("the loop over the results has ended", "AbortError"));
    this.answer();
    await closing;
    return DONE;
  }

  private open(): void {
    const { signal, scope } = this;
    this.stage = "open";
    scope?.catchUp();
    if (signal?.aborted) {
      this.fail(signal.reason);
    } else if (scope?.aborted) {
      this.fail(scope.reason);
    } else {
      if (signal !== undefined) watchAbort(signal, this.fail);
      scope?.watch(this.fail);
      this.isCounted = scope === undefined;
      if (this.isCounted) this.lifecycle.beginMap();
    }
  }

  /** Answers the requests that can be answered. An ending runs the user's code, so it waits a microtask. */
  private answer(): void {
    const { requests, feeder } = this;
    if (this.isCounted && (feeder.exhausted || this.stage === "ended")) {
      this.isCounted = false;
      this.lifecycle.endMap();
    }
    while (requests.length > 0) {
      if (this.stage === "ended") {
        requests.shift()?.resolve(this.lastAnswer());
        continue;
      }
      const job = feeder.window.peekFront();
      if (job === undefined ? !feeder.exhausted : job.state === "pending") return;
      if (job?.state !== "fulfilled") {
        soon(this.conclude);
        return;
      }
      feeder.handOver();
      requests.shift()?.resolve({ value: job.value as Result, done: false });
      if (requests.length > 0) soon(() => feeder.demand());
    }
  }

  /** The front of the window has failed, or the window is empty for good. */
  private readonly conclude = (): void => {
    const { window, inputFailure } = this.feeder;
    if (this.stage === "ended") return;
    if (window.length > 0) this.fail(window.peekFront()?.value);
    else if (inputFailure !== undefined) this.fail(inputFailure.error);
    else this.end(undefined);
    this.answer();
  };

  private readonly fail = (error: unknown): void => {
    const failure = new Deferred<never>();
    const reject = (): void => failure.reject(error);
    this.failure = failure.promise;
    this.failure.catch(ignore);
    // As in a `for await` loop, the first error wins over one from closing the inputs.
    this.end(error).then(reject, reject);
    this.answer();
  };

  private end(reason: unknown): Promise<void> {
    this.stage = "ended";
    if (this.signal !== undefined) unwatchAbort(this.signal, this.fail);
    this.scope?.unwatch(this.fail);
    const closing = this.feeder.source.close();
    this.feeder.abort(reason);
    return closing;
  }

  private lastAnswer(): Promise<IteratorResult<Result>> {
    const { failure } = this;
    this.failure = undefined;
    return failure?.then() ?? Promise.resolve(DONE);
  }
}
