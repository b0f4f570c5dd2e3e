import { AsyncContext, type Ticket } from "@dispatchq/core";
import type { Reservation } from "@dispatchq/dispatcher";
import type { Outcome } from "../api/monitoring.js";
import type { ComposeRequest, TaskContext } from "../api/tasks.js";
import type { CheckedOptions } from "./options.js";
import { Scope } from "./scope.js";
import type { Timer } from "./timing.js";

/** How far a task has come. Only the scheduler changes it. */
export type Stage =
  | "new"
  | "blocked" // at a gate
  | "ready" // in the dispatcher
  | "running"
  | "draining" // its function has ended without an outcome, and a retry waits for its descendants
  | "backing-off"
  | "holding" // it has its outcome, and keeps its keys, signal or timeout for its descendants
  | "done";

/** Whether a task at this stage is in line for a start: no attempt of it is under way. */
export function isWaiting(stage: Stage): boolean {
  return stage === "ready" || stage === "blocked" || stage === "backing-off";
}

/** Something that a task must acquire before it starts. A gate never starts a task: it only wakes one. */
export interface Gate {
  /** The gate that is closed to the task now, if any. */
  blocker(task: Task): Gate | undefined;
  /** Puts the task in line at its blocker, to be woken when that may be open. */
  wait(task: Task, blocker: Gate): void;
  /** The task waits here no longer: it is done, or waits elsewhere. */
  leave(task: Task): void;
  /** An attempt starts. */
  acquire(task: Task): void;
  /** That attempt's function has ended. */
  release(task: Task): void;
}

/** How a task is tied to a request or a parent. */
export interface Origin {
  /** What aborts it. A task that merely joined a request has no owner. */
  owner: Scope<Task> | undefined;
  /** Its position among its owner's tasks, or -1 if it was refused. */
  index: number;
  readonly isChild: boolean;
  readonly request: Request | undefined;
  readonly composition: number;
  readonly priority: number;
  /** The cap of the request that owns it or its ancestors. */
  readonly cap: Gate | undefined;
  /** The ancestor whose keys and paths it runs under. */
  readonly keyHolder: Task | undefined;
  /** The nearest ancestor's signal, which aborts it too. */
  readonly signal: AbortSignal | undefined;
}

/**
 * The one record of a task. It is itself its submitter's async context, which saves an object.
 * A subclass says what to call, and where the outcome goes. Only `call` runs the user's code.
 */
export abstract class Task extends AsyncContext {
  /** Unique in its executor, and rising with submission. */
  id = 0;
  composition = 0;
  readonly options: CheckedOptions;
  origin: Origin | undefined = undefined;
  stage: Stage = "new";
  /** Set once. The task may outlive it: its function, or a descendant, can still be running. */
  outcome: Outcome | undefined = undefined;
  /** The latest attempt. */
  attempt: Attempt | undefined = undefined;
  gate: Gate | undefined = undefined;
  /** Its place in the dispatcher, if it may come there late. */
  reservation: Reservation | undefined = undefined;
  ticket: Ticket | undefined = undefined;
  /** The wait timeout, the running timeout or the back-off: they never overlap. */
  timer: Timer | undefined = undefined;
  onAbort: ((reason: unknown) => void) | undefined = undefined;
  /** Like every moment, it is noted only while someone listens. */
  submittedAt: number | undefined = undefined;
  /** Its position among the executor's unfinished tasks. */
  position = 0;

  constructor(options: CheckedOptions) {
    super("dispatchq");
    this.options = options;
  }

  /** How it was submitted, which decides what it does at a full queue. */
  abstract get via(): "run" | "submit" | "map";
  /** The promise that `fail` would reject, if there is one. */
  abstract get receipt(): Promise<unknown> | undefined;
  abstract call(context: TaskContext): unknown;
  abstract fulfil(result: unknown): void;
  abstract fail(error: unknown): void;

  /** Lets its producer go on, as it has room. */
  admit(): void {}

  get priority(): number {
    return this.options.priority ?? this.origin?.priority ?? 0;
  }

  /** The task whose running function submitted it, or else the nearest such ancestor that owns it. */
  get parent(): Task | undefined {
    const owner = this.origin?.owner;
    return owner instanceof Attempt && owner.isRunning ? owner.task : undefined;
  }

  get sharesComposition(): boolean {
    return this.origin !== undefined || this.options.isNumbered;
  }

  get name(): string {
    return this.options.name ?? `task ${this.id}`;
  }

  /** How an error message names it. */
  get label(): string {
    return this.options.name === undefined ? this.name : `task ${JSON.stringify(this.name)}`;
  }
}

/** One call of a task's function, and the owner of the children that the call submits. */
export class Attempt extends Scope<Task> {
  readonly task: Task;
  /** Counts from 1. */
  readonly number: number;
  /** What its clock was last set to, in ms. */
  timeout: number | undefined = undefined;
  /** Set once it has failed, if another attempt is to follow. */
  retryDelay: number | undefined = undefined;
  /** Where it stands as `executor.current`, if it runs inside a request. */
  frame: { task: TaskContext | undefined } | undefined = undefined;
  /** When the attempt before it failed. */
  readonly queuedAt: number | undefined;
  startedAt: number | undefined = undefined;
  /** When it ended, if another is to follow. */
  failedAt: number | undefined = undefined;

  constructor(task: Task) {
    super();
    this.task = task;
    this.number = (task.attempt?.number ?? 0) + 1;
    this.queuedAt = task.attempt?.failedAt;
  }
}

/** One call of `compose`: the owner of the tasks of `request.run`, and the place in line that other calls join. */
export abstract class Request extends Scope<Task> {
  abstract readonly composition: number;
  abstract readonly priority: number;
  abstract readonly cap: Gate | undefined;
  /** The request that it is nested in. */
  abstract outer: Request | undefined;
  /** Whether any work has been done for it, which overflow must not waste. */
  abstract readonly isStarted: boolean;
  abstract markStarted(): void;
  /** What its body receives. */
  abstract readonly context: ComposeRequest;

  get isOpen(): boolean {
    return this.isRunning && !this.isAborted;
  }
}
