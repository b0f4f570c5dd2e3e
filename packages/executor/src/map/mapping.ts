import { unwatchAbort, watchAbort } from "@dispatchq/core";
import Denque from "denque";
import type { Inputs, MapFunction, MapResults } from "../api/tasks.js";
import type { Activity } from "../scheduler/activity.js";
import type { Services } from "../scheduler/services.js";
import type { Owner } from "../task/context.js";
import { Deferred, ignore } from "../task/deferred.js";
import { soon } from "../task/timing.js";
import { Feeder } from "./feeder.js";
import type { Plan } from "./plan.js";

const DONE: IteratorReturnResult<undefined> = Object.freeze({ value: undefined, done: true });

/** The iterator that `map` returns: it hands the feeder's outcomes to the consumer. O(1) each. */
export class Mapping<Input, Result> implements MapResults<Result> {
  readonly #feeder: Feeder<Input>;
  readonly #signal: AbortSignal | undefined;
  readonly #owner: Owner | undefined;
  readonly #activity: Activity;
  /** Whether it keeps the executor from being idle. If it has an owner, that does. */
  #isCounted = false;
  /** Calls of `next` that have no answer yet. */
  readonly #requests = new Denque<Deferred<IteratorResult<Result>>>();
  #stage: "new" | "open" | "ended" = "new";
  /** Settles when the inputs are closed, with the error that the consumer has yet to see. */
  #failure: Promise<never> | undefined = undefined;

  constructor(
    services: Services,
    inputs: Inputs<Input>,
    fn: MapFunction<Input, Result>,
    plan: Plan<Input>,
    owner: Owner | undefined,
  ) {
    this.#feeder = new Feeder(services, inputs, fn, plan, owner, () => this.#answer());
    this.#signal = plan.signal;
    this.#owner = owner;
    this.#activity = services.activity;
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  next(): Promise<IteratorResult<Result>> {
    if (this.#stage === "new") this.#open();
    if (this.#stage === "ended") return this.#lastAnswer();
    const feeder = this.#feeder;
    feeder.demand();
    const task = feeder.window.next;
    if (task?.outcome === "completed" && this.#requests.length === 0) {
      feeder.handOver();
      return Promise.resolve({ value: task.value as Result, done: false });
    }
    const request = new Deferred<IteratorResult<Result>>();
    this.#requests.push(request);
    this.#answer();
    return request.promise;
  }

  async return(): Promise<IteratorResult<Result>> {
    this.#failure = undefined;
    if (this.#stage === "ended") return DONE;
    const closing = this.#end(new DOMException("the loop over the results has ended", "AbortError"));
    this.#answer();
    await closing;
    return DONE;
  }

  async toArray(): Promise<Result[]> {
    const results: Result[] = [];
    for await (const result of this) results.push(result);
    return results;
  }

  #open(): void {
    const signal = this.#signal;
    const owner = this.#owner;
    this.#stage = "open";
    owner?.catchUp();
    if (signal?.aborted) {
      this.#fail(signal.reason);
    } else if (owner?.isAborted) {
      this.#fail(owner.reason);
    } else {
      if (signal !== undefined) watchAbort(signal, this.#fail);
      owner?.watch(this.#fail);
      this.#isCounted = owner === undefined;
      if (this.#isCounted) this.#activity.beginMap();
    }
  }

  /** Answers the requests that can be answered. An ending runs the user's code, so it waits a microtask. */
  #answer(): void {
    const requests = this.#requests;
    const feeder = this.#feeder;
    if (this.#isCounted && (feeder.isExhausted || this.#stage === "ended")) {
      this.#isCounted = false;
      this.#activity.endMap();
    }
    while (requests.length > 0) {
      if (this.#stage === "ended") {
        requests.shift()?.resolve(this.#lastAnswer());
        continue;
      }
      const task = feeder.window.next;
      if (task === undefined && !(feeder.isExhausted && feeder.window.size === 0)) return;
      if (task?.outcome !== "completed") {
        soon(this.#conclude);
        return;
      }
      feeder.handOver();
      requests.shift()?.resolve({ value: task.value as Result, done: false });
      if (requests.length > 0) soon(this.#demand);
    }
  }

  readonly #demand = (): void => this.#feeder.demand();

  /** The next outcome is a failure, or the window is empty for good. */
  readonly #conclude = (): void => {
    const { window, inputFailure } = this.#feeder;
    if (this.#stage === "ended") return;
    if (window.next !== undefined) this.#fail(window.next.value);
    else if (inputFailure !== undefined) this.#fail(inputFailure.error);
    else this.#end(undefined);
    this.#answer();
  };

  readonly #fail = (error: unknown): void => {
    const failure = new Deferred<never>();
    const reject = (): void => failure.reject(error);
    this.#failure = failure.promise;
    this.#failure.catch(ignore);
    // As in a `for await` loop, the first error wins over one from closing the inputs.
    this.#end(error).then(reject, reject);
    this.#answer();
  };

  #end(reason: unknown): Promise<void> {
    this.#stage = "ended";
    if (this.#signal !== undefined) unwatchAbort(this.#signal, this.#fail);
    this.#owner?.unwatch(this.#fail);
    return this.#feeder.close(reason);
  }

  #lastAnswer(): Promise<IteratorResult<Result>> {
    const failure = this.#failure;
    this.#failure = undefined;
    return failure?.then() ?? Promise.resolve(DONE);
  }
}
