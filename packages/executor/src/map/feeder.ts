import { AsyncContext } from "@dispatchq/core";
import Denque from "denque";
import type { Inputs, MapFunction } from "../api/tasks.js";
import type { Engine } from "../engine.js";
import { soon } from "../host.js";
import type { LaneScheduler } from "../lane/lane-scheduler.js";
import { accept, drop } from "../task/admission.js";
import type { Scope } from "../task/scope.js";
import { Task } from "../task/task.js";
import { MappedJob, type Owner } from "./mapped-job.js";
import type { Plan } from "./plan.js";
import { type Reader, Source } from "./source.js";

/** Stands in for a limit of `Infinity` in the read-ahead. */
const UNBOUNDED = 1024;
/** The fewest tasks to keep queued behind the running ones, so that inputs are read in batches. */
const MIN_BACKLOG = 16;

/**
 * Turns the inputs of a `map` into tasks, no faster than they are needed.
 *
 * It stops at `concurrency + queueLimit` unconsumed inputs. Short of that it keeps only a small backlog
 * queued, which is enough to fill every slot and leaves the lane's room to other work.
 */
export class Feeder<Input> implements Owner<Input>, Reader<Input> {
  readonly fn: MapFunction<Input, unknown>;
  /** The tasks whose outcome has not been consumed, in input order. */
  readonly window = new Denque<MappedJob<Input>>();
  readonly source: Source<Input>;
  /** What the inputs threw. It comes after every task in the window. */
  inputFailure: { readonly error: unknown } | undefined = undefined;
  private readonly lane: LaneScheduler;
  private readonly plan: Plan<Input>;
  private readonly composition: number | undefined;
  private readonly onProgress: () => void;
  /** That of the call to `map`. Inputs are read in it, so their jobs inherit it. */
  private readonly context = new AsyncContext("dispatchq");
  private count = 0;
  private unsettled = 0;
  /** The result that the consumer is working on still counts as unconsumed. */
  private inHand = 0;
  private awaitsRoom = false;
  private isFeeding = false;
  private isWaking = false;
  /** The earliest task that has failed. Nothing after it will be consumed. */
  private failed: MappedJob<Input> | undefined = undefined;

  /** `onProgress` is called when the front of the window may have changed. It must run none of the user's code. */
  constructor(
    engine: Engine,
    inputs: Inputs<Input>,
    fn: MapFunction<Input, unknown>,
    plan: Plan<Input>,
    scope: Scope | undefined,
    onProgress: () => void,
  ) {
    this.fn = fn;
    this.source = new Source(inputs, this);
    this.lane = engine.laneOf(plan.shared.lane);
    this.plan = plan;
    this.composition = scope?.composition ?? plan.shared.composition;
    this.onProgress = onProgress;
  }

  /** Whether no more tasks will join the window. */
  get exhausted(): boolean {
    return this.source.ended || this.inputFailure !== undefined;
  }

  /** Notes that the consumer is ready for another result, and reads ahead for it. */
  demand(): void {
    this.inHand = 0;
    this.feed();
  }

  /** Takes the front of the window off, for the consumer. */
  handOver(): void {
    this.window.shift();
    this.inHand = 1;
  }

  /** Reads and submits as many inputs as are wanted. */
  private feed(): void {
    if (this.isFeeding || !this.wantsInput()) return;
    this.isFeeding = true;
    this.context.runInAsyncScope(this.readAll, this);
    this.isFeeding = false;
    if (this.exhausted) this.onProgress();
  }

  /** Aborts the tasks from the end of the window back to `kept`, or all of them, and forgets them. */
  abort(reason: unknown, kept?: MappedJob<Input>): void {
    const { window } = this;
    const jobs: MappedJob<Input>[] = [];
    while (window.length > 0 && window.peekBack() !== kept) jobs.push(window.pop() as MappedJob<Input>);
    for (const job of jobs.reverse()) drop(job.task as Task, "cancelled", reason);
  }

  onInput(input: Input): void {
    if (this.failed !== undefined) return;
    const { lane, count } = this;
    const extras = this.plan.extrasFor(input, count);
    const composition = lane.engine.numberOf(this.composition);
    const job = new MappedJob(++lane.engine.lastId, composition, this, input, count);
    job.task = new Task(job, lane, extras, "new");
    this.count++;
    this.unsettled++;
    this.awaitsRoom = true;
    this.window.push(job);
    accept(job.task);
  }

  onError(error: unknown): void {
    this.inputFailure = { error };
  }

  onArrival(): void {
    this.feed();
    this.onProgress();
  }

  onAdmitted(): void {
    this.awaitsRoom = false;
    if (!this.isFeeding) this.wake();
  }

  onSettled(job: MappedJob<Input>): void {
    this.unsettled--;
    if (job.state === "failed") {
      if (this.failed === undefined || job.id < this.failed.id) this.failed = job;
      this.wake();
    } else if (this.plan.mayBlock || this.unsettled <= this.lane.limits.concurrency) {
      this.wake();
    }
    this.onProgress();
  }

  private readAll(): void {
    do this.source.read();
    while (this.wantsInput());
  }

  private wantsInput(): boolean {
    if (this.awaitsRoom || this.source.isReading || this.exhausted || this.failed !== undefined) return false;
    const { concurrency, queueLimit } = this.lane.limits;
    const slots = concurrency === Infinity ? UNBOUNDED : concurrency;
    const readAhead = slots + (queueLimit === Infinity ? UNBOUNDED : queueLimit);
    if (this.window.length + this.inHand >= readAhead) return false;
    return this.plan.mayBlock || this.unsettled < slots + Math.max(slots, MIN_BACKLOG);
  }

  private wake(): void {
    if (this.isWaking) return;
    this.isWaking = true;
    soon(this.awaken);
  }

  private readonly awaken = (): void => {
    this.isWaking = false;
    if (this.failed === undefined) this.feed();
    else this.abort(this.failed.value, this.failed);
  };
}
