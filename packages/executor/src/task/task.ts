import type { Place } from "@dispatchq/ordering";
import type { TaskContext } from "../api/tasks.js";
import type { AsyncContext } from "../host.js";
import type { LaneScheduler } from "../lane/lane-scheduler.js";
import type { Times } from "../monitor.js";
import type { Attempt } from "./attempt.js";
import type { Scope } from "./scope.js";
import { NO_TERMS, type Terms } from "./terms.js";

/** A task passes the gates in this order, skipping those that are open. Only its lane changes its stage. */
export type Stage =
  | "new"
  | "waiting" // for room
  | "blocked" // by a key or path
  | "capped" // by its composition
  | "ready" // for a slot
  | "running"
  | "suspended" // its function awaits children
  | "resuming" // they have finished, and it needs its slot back
  | "draining" // its function failed, and the retry waits for its descendants
  | "backing-off"
  | "holding" // it has its outcome, and keeps its keys for its descendants
  | "done";

export type Outcome = "completed" | "failed" | "shed" | "cancelled";

/** What only some tasks need. A plain task has none, and one check skips every feature. */
export class Extras {
  readonly terms: Terms;
  /** The composition or parent that it belongs to. */
  readonly scope: Scope | undefined;
  indexInScope = -1;
  /** Whether it holds a place under its composition's cap. */
  underCap = false;
  /** Whether it counts against `queueLimit`. A child does not: its first ancestor stands for it. */
  takesRoom: boolean;
  /** Its place among the keys and paths. */
  place: Place | undefined = undefined;
  /** The wait timeout, the running timeout or the back-off: they never overlap. */
  timer: ReturnType<typeof setTimeout> | undefined = undefined;
  onAbort: ((reason: unknown) => void) | undefined = undefined;
  times: Times | undefined = undefined;

  constructor(terms: Terms = NO_TERMS, scope?: Scope) {
    this.terms = terms;
    this.scope = scope;
    this.takesRoom = scope?.parent === undefined;
  }
}

/** One piece of work, from submission to its end. A subclass says what to call and where the outcome goes. */
export abstract class Task {
  readonly id: number;
  readonly lane: LaneScheduler;
  readonly composition: number;
  extras: Extras | undefined;
  stage: Stage = "new";
  /** Set once. The task may outlive it: its function, or a descendant, can still be running. */
  outcome: Outcome | undefined = undefined;
  /** The latest attempt. */
  attempt: Attempt | undefined = undefined;
  /** The submitter's context, if the task may start anywhere else. */
  context: AsyncContext | undefined = undefined;
  /** Its neighbours in its lane's roster. */
  previous: Task | undefined = undefined;
  next: Task | undefined = undefined;

  constructor(lane: LaneScheduler, composition: number, extras: Extras | undefined) {
    this.id = ++lane.engine.lastId;
    this.lane = lane;
    this.composition = composition;
    this.extras = extras;
  }

  abstract call(context: TaskContext): unknown;
  abstract fulfil(result: unknown): void;
  abstract reject(error: unknown): void;
  /** Keeps a rejection, past or to come, from being reported as unhandled. */
  abstract markHandled(): void;
  /** Lets go of the function, which will never be called. */
  abstract discard(): void;

  /** Called once the task has room. */
  admitted(): void {}

  /** Whether it waits outside a full queue, instead of overflowing it. */
  get waitsForRoom(): boolean {
    return false;
  }

  /** Whether to drop it would waste finished work. Once true, it stays true. */
  get spared(): boolean {
    return this.extras?.scope?.started === true;
  }

  get name(): string {
    return this.extras?.terms.name ?? `task ${this.id}`;
  }

  /** How an error message names it. */
  get label(): string {
    const name = this.extras?.terms.name;
    return name === undefined ? this.name : `task ${JSON.stringify(name)}`;
  }
}
