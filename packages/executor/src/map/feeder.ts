import { AsyncContext } from "@dispatchq/core";
import type { Inputs, MapFunction } from "../api/tasks.js";
import type { Lane } from "../scheduler/lane.js";
import type { Services } from "../scheduler/services.js";
import type { Owner } from "../task/context.js";
import type { Gate } from "../task/task.js";
import { soon } from "../task/timing.js";
import type { Batching } from "./batching.js";
import { MapTask, type Producer } from "./map-task.js";
import type { Plan } from "./plan.js";
import { type Reader, Source } from "./source.js";
import { ResultWindow, type Settled, type Window } from "./window.js";

/** Stands in for a limit of `Infinity` in the read-ahead. */
const UNBOUNDED = 1024;
/** The fewest tasks to keep queued behind the running ones, so that inputs are read in batches. */
const MIN_BACKLOG = 16;
const MANY_RESULTS = 4 * MIN_BACKLOG;

/**
 * Turns the inputs of a `map` into tasks, no faster than they are needed.
 *
 * It stops at `concurrency + queueLimit` unconsumed inputs. Short of that it keeps only a small backlog
 * queued, which is enough to fill every slot and leaves the lane's room to other work. With batching, the
 * same goes for batches in place of inputs.
 */
export class Feeder<Input> implements Producer<Input>, Reader<Input> {
  readonly fn: MapFunction<Input, unknown>;
  /** The one of `#tasks` and `#batches` that is in use. */
  readonly window: Window<Settled>;
  /** What the inputs threw, or why one was refused. It comes after every task in the window. */
  inputFailure: { readonly error: unknown } | undefined = undefined;
  readonly #tasks: ResultWindow<MapTask<Input>>;
  readonly #batches: Batching<Input, Input> | undefined;
  readonly #source: Source<Input>;
  readonly #services: Services;
  readonly #lane: Lane;
  readonly #plan: Plan<Input>;
  readonly #owner: Owner | undefined;
  readonly #cap: Gate | undefined;
  readonly #onProgress: () => void;
  /** That of the call to `map`. Inputs are read in it, so their tasks inherit it. */
  readonly #context = new AsyncContext("dispatchq");
  #count = 0;
  #unsettled = 0;
  #demands = 0;
  /** The result that the consumer is working on still counts as unconsumed. */
  #inHand = 0;
  /** The task that has no room yet. */
  #unadmitted: MapTask<Input> | undefined = undefined;
  #isFeeding = false;
  #isWaking = false;
  /** The first failure that the consumer will meet. Nothing after it is needed. */
  #failed: MapTask<Input> | undefined = undefined;

  /** `onProgress` is called when the front of the window may have changed. It must run none of the user's code. */
  constructor(
    services: Services,
    inputs: Inputs<Input>,
    fn: MapFunction<Input, unknown>,
    plan: Plan<Input>,
    owner: Owner | undefined,
    onProgress: () => void,
  ) {
    this.fn = fn;
    this.#tasks = new ResultWindow(plan.ordered);
    this.#batches = plan.batching;
    if (this.#batches !== undefined) this.#batches.onDue = (): void => this.#wake();
    this.window = this.#batches ?? this.#tasks;
    this.#source = new Source(inputs, this);
    this.#services = services;
    this.#lane = services.scheduler[plan.template.shared.terms.lane];
    this.#plan = plan;
    this.#owner = owner;
    this.#cap = services.scheduler.waiting.cap(plan.concurrency);
    this.#onProgress = onProgress;
  }

  /** Whether no more tasks will join the window. */
  get isExhausted(): boolean {
    return this.#hasReadAll() && !this.#batches?.hasWorkLeft;
  }

  /** Notes that the consumer is ready for another result, and reads ahead for it. */
  demand(): void {
    this.#inHand = 0;
    // While many results wait for the consumer, there is no hurry, and inputs cost less in batches.
    const isBehind = this.#tasks.size - this.#unsettled > MANY_RESULTS;
    if (!isBehind || ++this.#demands % MIN_BACKLOG === 0) this.#feed();
  }

  /** Takes the next outcome out of the window, for the consumer. */
  handOver(): void {
    this.window.shift();
    this.#inHand = 1;
  }

  /** Aborts all the tasks, and resolves once the inputs have cleaned up. */
  close(reason: unknown): Promise<void> {
    const closing = this.#context.runInAsyncScope(this.#source.close, this.#source);
    this.#abort(this.window.clear() as MapTask<Input>[], reason);
    return closing;
  }

  onInput(input: Input): void {
    this.#batches?.put(input);
    if (this.#batches !== undefined || this.#failed !== undefined) return;
    const task = this.#submit(input);
    // A refusal, as by `close`, must not abort the inputs that were accepted, in whatever order they are yielded.
    if (task.outcome !== undefined && task.attempt === undefined) {
      this.#failed = undefined;
      this.#tasks.pop();
      this.onError(task.value);
    }
  }

  onError(error: unknown): void {
    this.inputFailure = { error };
  }

  onArrival(): void {
    this.#feed();
    this.#onProgress();
  }

  onAdmitted(task: MapTask<Input>): void {
    if (task !== this.#unadmitted) return;
    this.#unadmitted = undefined;
    if (!this.#isFeeding) this.#wake();
  }

  onSettled(task: MapTask<Input>): void {
    this.#unsettled--;
    this.window.settled(task);
    if (task.outcome !== "completed") {
      const isFirst = this.#failed === undefined || (this.#plan.ordered && task.id < this.#failed.id);
      // Batches are not submitted in input order, and see to their own failures.
      if (isFirst && this.#batches === undefined) this.#failed = task;
      this.#wake();
    } else if (this.#plan.mayOvertake || this.#unsettled <= this.#slots()) {
      // A full window waits for the consumer, and not for a task.
      if (this.#batches !== undefined || this.#tasks.size + this.#inHand < this.#readAhead()) this.#wake();
    }
    this.#onProgress();
  }

  // These are methods because V8 calls into its runtime for every use of a `#private` getter.

  #slots(): number {
    const slots = Math.min(this.#lane.settings.concurrency, this.#plan.concurrency);
    return slots === Infinity ? UNBOUNDED : slots;
  }

  /** How many tasks may be unconsumed. */
  #readAhead(): number {
    const { queueLimit } = this.#lane.settings;
    return this.#slots() + (queueLimit === Infinity ? UNBOUNDED : queueLimit);
  }

  #hasReadAll(): boolean {
    return this.#source.ended || this.inputFailure !== undefined;
  }

  #submit(input: Input): MapTask<Input> {
    const { admission, scheduler } = this.#services;
    const options = this.#plan.template.optionsFor(input, this.#count);
    if (options.terms.uses !== undefined) scheduler.waiting.limits.checkUses(options.terms.uses);
    const task = new MapTask(options, this, input, this.#count++);
    this.window.add(task);
    this.#unsettled++;
    this.#unadmitted = task;
    admission.accept(task, options, this.#owner, this.#cap);
    return task;
  }

  /** Reads and submits as many inputs as are wanted. */
  #feed(): void {
    if (this.#isFeeding || !this.#wantsInput()) return;
    this.#isFeeding = true;
    this.#context.runInAsyncScope(this.#readAll, this);
    this.#isFeeding = false;
    if (this.isExhausted) this.#onProgress();
  }

  #readAll(): void {
    const batches = this.#batches;
    do {
      if (batches?.isDue(this.#readAhead(), this.#hasReadAll())) this.#submitBatch(batches);
      else this.#source.read();
    } while (this.#wantsInput());
  }

  #submitBatch(batches: Batching<Input, Input>): void {
    try {
      this.#submit(batches.take());
    } catch (error) {
      batches.refuse(error);
      this.#onProgress();
    }
  }

  #wantsInput(): boolean {
    if (this.#unadmitted !== undefined || this.#failed !== undefined) return false;
    const slots = this.#slots();
    if (!this.#plan.mayOvertake && this.#unsettled >= slots + Math.max(slots, MIN_BACKLOG)) return false;
    const limit = this.#readAhead();
    if (this.#batches?.isDue(limit, this.#hasReadAll())) return true;
    if (this.#source.isReading || this.#hasReadAll()) return false;
    return this.#batches?.wantsInput(limit) ?? this.#tasks.size + this.#inHand < limit;
  }

  #abort(tasks: MapTask<Input>[], reason: unknown): void {
    for (const task of tasks) this.#services.outcomes.drop(task, "cancelled", reason);
  }

  #wake(): void {
    if (this.#isWaking) return;
    this.#isWaking = true;
    soon(this.#awaken);
  }

  readonly #awaken = (): void => {
    this.#isWaking = false;
    if (this.#failed === undefined) this.#feed();
    else this.#abort(this.#tasks.removeAfter(this.#failed), this.#failed.value);
  };
}
