import { Emitter, type Listener } from "@dispatchq/core";
import type { ExecutorEvents, Outcome, TaskEvent } from "./api/monitoring.js";
import { Extras, type Task } from "./task/task.js";

/** A task's moments, kept only while someone listens. */
export interface Times {
  readonly submittedAt: number;
  /** When the wait for the latest attempt began. */
  queuedAt: number;
  startedAt: number;
  /** When the latest attempt ended, if another is to follow. */
  failedAt: number | undefined;
  /** Whether its `submit` event is still to come. */
  isNew: boolean;
}

const TASK_EVENTS = [
  "submit",
  "start",
  "retry",
  "complete",
  "error",
  "shed",
  "cancel",
  "settle",
  "release",
] as const;
const EVENT_OF = { completed: "complete", failed: "error", shed: "shed", cancelled: "cancel" } as const;

/** Turns what happens to tasks into events. Without a listener it reads no clock and builds nothing. */
export class Monitor {
  /** Whether any task event has a listener. */
  active = false;
  private activeSince = 0;
  private readonly emitter = new Emitter<ExecutorEvents>([...TASK_EVENTS, "idle"]);

  on<Name extends keyof ExecutorEvents>(name: Name, listener: Listener<ExecutorEvents[Name]>): void {
    this.emitter.on(name, listener);
    if (!this.active) this.activeSince = performance.now();
    this.active = this.hasTaskListener();
  }

  off<Name extends keyof ExecutorEvents>(name: Name, listener: Listener<ExecutorEvents[Name]>): void {
    this.emitter.off(name, listener);
    this.active = this.hasTaskListener();
  }

  /** Whether a listener takes responsibility for rejections of this kind. */
  reports(outcome: Outcome): boolean {
    return this.active && (this.emitter.has("error") || this.emitter.has(EVENT_OF[outcome]));
  }

  /** Runs no listener: the task is not yet in its place. */
  submitted(task: Task): void {
    this.timesOf(task, performance.now()).isNew = true;
  }

  /** Emits `submit`, once, and before any other event of the task. */
  announce(task: Task): void {
    const times = task.extras?.times;
    if (!times?.isNew) return;
    times.isNew = false;
    if (this.emitter.has("submit")) this.emitter.emit("submit", this.eventOf(task, times.submittedAt, 0));
  }

  started(task: Task): void {
    this.announce(task);
    const times = this.timesOf(task);
    const startedAt = performance.now();
    times.startedAt = startedAt;
    times.queuedAt = times.failedAt ?? times.queuedAt;
    times.failedAt = undefined;
    if (this.emitter.has("start")) {
      this.emitter.emit("start", Object.assign(this.eventOf(task, startedAt), { startedAt }));
    }
  }

  retrying(task: Task, error: unknown, delay: number): void {
    if (!this.active) return;
    const now = performance.now();
    this.timesOf(task).failedAt = now;
    this.emitter.emit("retry", Object.assign(this.eventOf(task, now), { error, delay }));
  }

  settled(task: Task, outcome: Outcome, value: unknown): void {
    const { emitter } = this;
    const name = EVENT_OF[outcome];
    this.announce(task);
    if (!emitter.has(name) && !emitter.has("settle")) return;
    const now = performance.now();
    if (name === "complete") emitter.emit(name, Object.assign(this.eventOf(task, now), { result: value }));
    else emitter.emit(name, Object.assign(this.eventOf(task, now), { error: value }));
    if (emitter.has("settle")) emitter.emit("settle", Object.assign(this.eventOf(task, now), { outcome }));
  }

  released(task: Task): void {
    if (this.emitter.has("release")) this.emitter.emit("release", this.eventOf(task, performance.now()));
  }

  idle(): void {
    if (this.emitter.has("idle")) this.emitter.emit("idle", undefined);
  }

  private hasTaskListener(): boolean {
    return TASK_EVENTS.some((name) => this.emitter.has(name));
  }

  private timesOf(task: Task, since = this.activeSince): Times {
    task.extras ??= new Extras();
    task.extras.times ??= {
      submittedAt: since,
      queuedAt: since,
      startedAt: since,
      failedAt: undefined,
      isNew: false,
    };
    return task.extras.times;
  }

  private eventOf(task: Task, now: number, attempt = task.attempt?.attempt ?? 0): TaskEvent {
    const { submittedAt, queuedAt, startedAt, failedAt } = this.timesOf(task);
    return {
      id: task.id,
      name: task.name,
      lane: task.lane.name,
      composition: task.composition,
      attempt,
      submittedAt,
      startedAt: attempt === 0 ? undefined : startedAt,
      waitTime: (attempt === 0 ? now : startedAt) - queuedAt,
      runTime: attempt === 0 ? 0 : (failedAt ?? now) - startedAt,
    };
  }
}
