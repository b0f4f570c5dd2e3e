import type { Place } from "@dispatchq/ordering";
import type { Outcome } from "../api/monitoring.js";
import type { LaneScheduler } from "../lane/lane-scheduler.js";
import type { Times } from "../monitor.js";
import type { Attempt } from "./attempt.js";
import type { Job } from "./job.js";
import type { Scope } from "./scope.js";
import { NO_TERMS, type Terms } from "./terms.js";

/** A task passes the gates in this order, skipping those that are open. Only its lane changes its stage. */
export type Stage =
  | "new"
  | "blocked" // by a key or path
  | "capped" // by its composition
  | "ready" // for a slot
  | "deferred" // its slot came, but it has no room and may not start without
  | "running"
  | "suspended" // its function awaits children
  | "resuming" // they have finished, and it needs its slot back
  | "draining" // its function failed, and the retry waits for its descendants
  | "backing-off"
  | "holding" // it has its outcome, and keeps its keys for its descendants
  | "done";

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

export function extrasOf(terms: Terms, scope: Scope | undefined): Extras | undefined {
  scope?.catchUp();
  return terms === NO_TERMS && scope === undefined ? undefined : new Extras(terms, scope);
}

/** The name of a task that was given none. */
function defaultName(id: number): string {
  return `task ${id}`;
}

/** The executor's side of one piece of work: how far its job has come. */
export class Task {
  readonly job: Job;
  readonly lane: LaneScheduler;
  extras: Extras | undefined;
  stage: Stage;
  /** A wait for room runs beside the stages before `running`. */
  roomWait: "none" | "waiting" | "over" = "none";
  /** Set once. The task may outlive it: its function, or a descendant, can still be running. */
  outcome: Outcome | undefined = undefined;
  /** The latest attempt. */
  attempt: Attempt | undefined = undefined;
  /** Its neighbours in its lane's roster. */
  previous: Task | undefined = undefined;
  next: Task | undefined = undefined;

  constructor(job: Job, lane: LaneScheduler, extras: Extras | undefined, stage: Stage) {
    this.job = job;
    this.lane = lane;
    this.extras = extras;
    this.stage = stage;
  }

  get id(): number {
    return this.job.id;
  }

  get composition(): number {
    return this.job.composition;
  }

  /**
   * Whether to drop it would waste finished work. Once true, it stays true.
   * To shed one input would end a whole `map`, and waste the results that it has not yet yielded.
   */
  get spared(): boolean {
    return this.extras?.scope?.started === true || this.job.via === "map";
  }

  get lacksRoom(): boolean {
    return this.roomWait === "waiting";
  }

  /** Whether it waits outside a full queue. What overflow spares must still not grow without bound. */
  get waitsForRoom(): boolean {
    if (this.job.via === "run" || this.extras?.takesRoom === false) return false;
    return this.lane.limits.overflow === "wait" || this.spared;
  }

  get name(): string {
    return this.extras?.terms.name ?? defaultName(this.id);
  }

  /** How an error message names it. */
  get label(): string {
    const name = this.extras?.terms.name;
    return name === undefined ? this.name : `task ${JSON.stringify(name)}`;
  }
}
