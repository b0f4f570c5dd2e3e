import { AsyncContext, type Ticket } from "@dispatchq/core";
import type { Place } from "@dispatchq/ordering";
import type { Outcome } from "../api/monitoring.js";
import type { ComposeRequest, TaskContext } from "../api/tasks.js";
import type { GivenUp } from "./given-up.js";
import type { CheckedOptions, Terms } from "./options.js";
import { Scope } from "./scope.js";
import type { Timer } from "./timing.js";

/** How far a task has come. Only the scheduler changes it. */
export type Stage =
  | "new"
  | "blocked" // at a gate
  | "ready" // for a slot
  | "running"
  | "draining" // its function has ended without an outcome, and a retry waits for its descendants
  | "backing-off"
  | "holding" // it has its outcome, and keeps its keys, signal or timeout for its descendants
  | "done";

/** Whether a task at this stage is in line for a start: no attempt of it is under way. */
export function isWaiting(stage: Stage): boolean {
  return stage === "ready" || stage === "blocked" || stage === "backing-off";
}

/** A cap, or one key of a named limit. A gate never starts a task: it only wakes one. */
export interface Gate {
  readonly id: number;
  admits(task: Task): boolean;
  acquire(attempt: Attempt): void;
  /** The task's attempt has its first task to wait for. */
  addParent(task: Task): void;
  /** That attempt's function has ended. */
  release(task: Task): void;

  /** Puts a task in line, to be woken when the gate may admit it. */
  enter(task: Task): void;
  leave(task: Task): void;
  /** A woken task has no slot. It keeps its place in its family, and lets other families pass. */
  stepAside(task: Task): void;
  /** The first of the line that a task stands in, unless that is the task itself. */
  firstAhead(task: Task): Task | undefined;
  /** The tasks that keep the gate closed to this one, or `undefined` if it will open without their help. */
  holdersAgainst(task: Task): Iterable<Task> | undefined;
}

/** A task's gates, and how its wait for them stands. */
export interface Needs {
  /** One for each of its `uses`, in their order, and then its caps. */
  readonly gates: readonly Gate[];
  /** Where it stands in line. */
  waitsAt: Gate | undefined;
  /** The name of its group, while it is in one. */
  group: string | undefined;
  /** In this wait, how often it has had a slot and found a key full, and how many turns it has had. */
  misses: number;
  turns: number;
  turn: Turn | undefined;
  /** Whether it may borrow a place under a cap from any parent. */
  endsDeadlock: boolean;
}

/** What one attempt counts against the rate of one named limit. */
export interface Charge {
  readonly limit: string;
  correct(amount: number): void;
}

/** The room that a task's keys keep for it. */
export interface Turn {
  readonly task: Task;
  end(): void;
}

/** An attempt, as the tasks that may borrow its slot know it. */
export interface Lender {
  readonly id: number;
  /** Unset when its function ends, so that a chain of successors keeps none of them alive. */
  task: Task | undefined;
  /** The named limits that it and its ancestors hold. */
  readonly held: readonly Held[];
  /** That of its borrowers: `UNDER_LIMIT` if it, or a task that waits for it, uses a named limit, and otherwise 1. */
  readonly nesting: number;
  /** The unfinished tasks of the requests that it has composed, and the permits that it waits for. */
  guests: Set<Task> | undefined;
  givenUp: GivenUp | undefined;
}

export interface Held {
  readonly limit: { readonly name: string; readonly rank: number; readonly isBounded: boolean };
  /** That of the outermost holder. */
  readonly label: string;
  /** How many of them are still running. */
  holders: number;
}

export const NOTHING_HELD: readonly Held[] = [];

/** The deepest {@link Task.nesting}. */
export const UNDER_LIMIT = 2;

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
  /** Its parent, or the task that composed its request or asked for its permit. */
  readonly lender: Lender | undefined;
  /** The named limits of its ancestors. */
  readonly held: readonly Held[];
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
  terms: Terms;
  private readonly givenName: string | undefined;
  origin: Origin | undefined = undefined;
  stage: Stage = "new";
  /** Set once. The task may outlive it: its function, or a descendant, can still be running. */
  outcome: Outcome | undefined = undefined;
  /** The latest attempt. */
  attempt: Attempt | undefined = undefined;
  /** Its place in line for its keys and paths. */
  place: Place | undefined = undefined;
  needs: Needs | undefined = undefined;
  /** Its place in line for a slot. */
  ticket: Ticket | undefined = undefined;
  /** The wait timeout, the running timeout or the back-off: they never overlap. */
  timer: Timer | undefined = undefined;
  /** Like every moment, it is noted only while someone listens. */
  submittedAt: number | undefined = undefined;
  /** Its position among the executor's unfinished tasks. */
  position = 0;

  constructor(options: CheckedOptions) {
    super("dispatchq");
    this.terms = options.terms;
    this.givenName = options.name;
  }

  /** How it was submitted, which decides what it does at a full queue. */
  abstract get via(): "run" | "submit" | "map" | "acquire";
  /** The promise that `fail` would reject, if there is one. */
  abstract get receipt(): Promise<unknown> | undefined;
  abstract call(context: TaskContext): unknown;
  abstract fulfil(result: unknown): void;
  abstract fail(error: unknown): void;

  /** Lets its producer go on, as it has room. */
  admit(): void {}

  get priority(): number {
    return this.terms.priority ?? this.origin?.priority ?? 0;
  }

  /** The running task whose slot it may borrow. */
  get parent(): Task | undefined {
    return this.origin?.lender?.task;
  }

  /** The task that may be waiting for it, and is not its ancestor. */
  get host(): Lender | undefined {
    const { origin } = this;
    return origin?.isChild ? origin.request?.caller : origin?.lender;
  }

  /** Whether it has a gate to pass, or a key or path to wait for. */
  get isGated(): boolean {
    return this.needs !== undefined || this.place !== undefined;
  }

  /** 0 if it has no lender. */
  get nesting(): number {
    return this.origin?.lender?.nesting ?? 0;
  }

  get sharesComposition(): boolean {
    return this.origin !== undefined || this.terms.isNumbered;
  }

  get name(): string {
    return this.givenName ?? `task ${this.id}`;
  }

  /** How an error message names it. */
  get label(): string {
    return this.givenName === undefined ? this.name : `task ${JSON.stringify(this.name)}`;
  }
}

function isInLine({ stage }: Task): boolean {
  return stage === "ready" || stage === "blocked";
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
  /** Where it stands as `executor.current`. */
  frame: { attempt: Attempt | undefined; context: TaskContext | undefined } | undefined = undefined;
  lender: Lender | undefined = undefined;
  /** What it counts against named rates. */
  charges: Charge[] | undefined = undefined;
  /** When it started, until its lane's automatic concurrency has heard how it went. */
  timedFrom: number | undefined = undefined;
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

  /** One of the tasks that it may be waiting for. It is taken to await them all, so one that waits stands for all. */
  get awaited(): Task | undefined {
    let other = this.tasks?.at(-1);
    const child = this.tasks?.findLast(isInLine);
    if (child !== undefined) return child;
    for (const guest of this.lender?.guests ?? []) {
      if (isInLine(guest)) return guest;
      other ??= guest;
    }
    return other;
  }
}

/** One call of `compose`: the owner of the tasks of `request.run`, and the place in line that other calls join. */
export abstract class Request extends Scope<Task> {
  abstract readonly composition: number;
  abstract readonly priority: number;
  abstract readonly cap: Gate | undefined;
  /** The task inside which it was composed. */
  abstract readonly caller: Lender | undefined;
  /** The request that it is nested in. */
  abstract outer: Request | undefined;
  /** Whether any work has been done for it, which overflow must not waste. */
  abstract readonly isStarted: boolean;
  /** `step` is the kind of its task that starts, if a `waitTimeout` may ask. */
  abstract markStarted(step: string | undefined): void;
  abstract hasStartedStep(step: string): boolean;
  /** What its body receives. */
  abstract readonly context: ComposeRequest;

  get isOpen(): boolean {
    return this.isRunning && !this.isAborted;
  }
}
