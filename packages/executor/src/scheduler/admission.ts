import { DispatchError, Numbering, watchAbort } from "@dispatchq/core";
import type { Outcome } from "../api/monitoring.js";
import type { Host, Owner } from "../task/context.js";
import type { CheckedOptions } from "../task/options.js";
import { type Gate, isWaiting, type Origin, type Task } from "../task/task.js";
import type { Activity } from "./activity.js";
import { isSpared } from "./back-pressure.js";
import type { Lane } from "./lane.js";
import { outOfOrder } from "./lending.js";
import type { Monitor } from "./monitor.js";
import { originOf } from "./origin.js";
import type { Outcomes } from "./outcomes.js";
import type { Scheduler } from "./scheduler.js";
import { followsWaitTimeout } from "./wait-timeout.js";

type Refusal = readonly [Outcome, unknown];

/** The one way in for a task: it is numbered, and then starts, queues, waits for room or is refused. */
export class Admission {
  private readonly scheduler: Scheduler;
  private readonly outcomes: Outcomes;
  private readonly monitor: Monitor;
  private readonly activity: Activity;
  private readonly host: Host;
  private readonly numbering = new Numbering();
  private lastId = 0;

  constructor(scheduler: Scheduler, outcomes: Outcomes, monitor: Monitor, activity: Activity, host: Host) {
    this.host = host;
    this.scheduler = scheduler;
    this.outcomes = outcomes;
    this.monitor = monitor;
    this.activity = activity;
  }

  /** The number that was given, or else one more than the highest so far. */
  number(given: number | undefined): number {
    return given === undefined ? this.numbering.next() : this.numbering.use(given);
  }

  /** Throws for bad `uses`, before anything has changed. O(1), plus one push to a line. */
  accept(task: Task, { composition, claim }: CheckedOptions, owner: Owner | undefined, mapCap?: Gate): void {
    const scheduler = this.scheduler;
    const { uses, signal } = task.terms;
    if (uses !== undefined) scheduler.waiting.limits.checkUses(uses);
    // Until something is current, only an owner can give it an origin.
    const origin =
      owner !== undefined || this.host.tracksCurrent ? originOf(owner, task.terms, this.host) : undefined;
    task.id = ++this.lastId;
    task.composition = this.number(composition ?? origin?.composition);
    task.origin = origin;
    scheduler.waiting.add(task, claim, mapCap);
    scheduler.add(task);
    this.activity.begin();
    if (this.monitor.watches(task)) this.monitor.submitted(task);

    const refusal = this.refusal(task);
    if (refusal !== undefined) this.outcomes.drop(task, ...refusal);
    // A `submit` listener may have ended it too.
    if (task.outcome !== undefined) return;
    origin?.owner?.add(task);
    if (signal !== undefined) watchAbort(signal, this.cancel, task);

    scheduler.schedule(task);
    if (task.attempt !== undefined) return;
    const lane = scheduler.laneOf(task);
    const waitTimeout = task.terms.waitTimeout ?? lane.settings.waitTimeout;
    if (waitTimeout < Infinity) this.limitWait(task, waitTimeout);
    if (lane.settings.overflow !== "wait" && !isSpared(task) && scheduler.isOverfull(lane)) {
      const victim = lane.queue.victim ?? task;
      this.outcomes.drop(victim, "shed", overflowError(victim, lane, fullQueue(lane)));
    }
    if (task.outcome === undefined && !lane.queue.lacksRoom(task)) task.admit();
  }

  /** A limit has gained a bound on concurrency. Fails the waiting children that would be refused now. O(n). */
  recheckChildren(): void {
    for (const task of this.scheduler.tasks.toArray()) {
      const deadlock = isWaiting(task.stage) ? outOfOrder(task) : undefined;
      if (deadlock !== undefined) this.outcomes.drop(task, "failed", deadlock);
    }
  }

  private readonly cancel = (reason: unknown, task: Task): void =>
    this.outcomes.drop(task, "cancelled", reason);

  private limitWait(task: Task, waitTimeout: number): void {
    const applies = (): boolean => task.terms.waitTimeout !== undefined || followsWaitTimeout(task);
    if (!applies()) return;
    task.timer = setTimeout(() => {
      if (!applies()) return;
      const message = `${task.label} did not start within its waitTimeout of ${waitTimeout} ms`;
      this.outcomes.drop(task, "failed", new DispatchError("ERR_TIMEOUT", message));
    }, waitTimeout);
  }

  /** Why a task must not even queue, if it must not. */
  private refusal(task: Task): Refusal | undefined {
    const { origin, terms } = task;
    if (origin?.owner?.isAborted) return ["cancelled", origin.owner.reason];
    if (terms.signal?.aborted) return ["cancelled", terms.signal.reason];
    if (this.activity.isClosed && !isPartOfAcceptedWork(task)) return ["cancelled", closedError(task)];
    if (origin === undefined) return undefined;
    if (origin.isChild) return this.childRefusal(task, origin);
    return isSpared(task) || task.via === "acquire" ? undefined : this.newRequestRefusal(task);
  }

  private childRefusal(task: Task, { keyHolder }: Origin): Refusal | undefined {
    const deadlock = outOfOrder(task);
    if (deadlock !== undefined) return ["failed", deadlock];
    if (keyHolder?.stage !== "done") return undefined;
    return ["failed", closedError(task, `its ancestor, ${keyHolder.label}, has ended and freed its keys`)];
  }

  /** Overflow spares a request once it has started, so only turning new ones away can bound the queues. */
  private newRequestRefusal(task: Task): Refusal | undefined {
    const { io, compute } = this.scheduler;
    if (io.settings.overflow === "wait" && compute.settings.overflow === "wait") return undefined;
    const own = this.scheduler.laneOf(task);
    const other = own === io ? compute : io;
    if (other.settings.overflow !== "wait" && this.scheduler.isOverfull(other)) {
      return ["shed", overflowError(task, other, fullQueue(other))];
    }
    const bounded = [own, other].filter(({ settings }) => settings.overflow !== "wait");
    const most = bounded.reduce((sum, { settings }) => sum + settings.concurrency + settings.queueLimit, 0);
    if (this.activity.startedRequests < most) return undefined;
    const cause = `${most} requests are under way, as many as the slots and queueLimit allow`;
    return ["shed", overflowError(task, bounded[0], cause)];
  }
}

/** A `map` that merely joined a request stops reading all the same: its inputs may never end. */
function isPartOfAcceptedWork({ origin, via }: Task): boolean {
  if (origin?.owner !== undefined) return origin.owner.isRunning || origin.owner.hasTasks;
  return origin?.isChild === false && via !== "map";
}

function closedError({ label }: Task, cause = "the executor is closed"): DispatchError {
  return new DispatchError("ERR_CLOSED", `${label} was refused: ${cause}`);
}

function fullQueue({ name, settings }: Lane): string {
  return `the ${name} lane is full (queueLimit ${settings.queueLimit})`;
}

function overflowError(task: Task, { settings }: Lane, cause: string): DispatchError {
  return settings.overflow === "reject"
    ? new DispatchError("ERR_QUEUE_FULL", `${task.label} was refused: ${cause}`)
    : new DispatchError("ERR_SHED", `${task.label} was shed: ${cause}`);
}
