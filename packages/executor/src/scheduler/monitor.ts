import {
  AsyncContext,
  type DispatchError,
  Emitter,
  InterceptorSlot,
  type Lane,
  type Listener,
} from "@dispatchq/core";
import type { ExecutorEvents, Outcome, TaskEvent, TaskInterceptor } from "../api/monitoring.js";
import type { TaskContext } from "../api/tasks.js";
import type { Attempt, Task } from "../task/task.js";

type TaskEventName = Exclude<keyof ExecutorEvents, "idle">;

const TASK_EVENTS: readonly TaskEventName[] = [
  ...(["submit", "start", "retry"] as const),
  ...(["complete", "error", "shed", "cancel", "settle", "release"] as const),
];
const EVENT_OF = { completed: "complete", failed: "error", shed: "shed", cancelled: "cancel" } as const;

/** Whether the executor dropped a task without being asked to. Somebody has to hear of that, as of a failure. */
export function isLost(outcome: Outcome, error: unknown): boolean {
  return outcome === "shed" || (error as DispatchError | undefined)?.code === "ERR_CLOSED";
}

/** A thenable is adopted at once, so that it does its work inside the interceptor too. */
function runnerOf(task: Task, context: TaskContext): () => Promise<unknown> {
  return () => new Promise((resolve) => resolve(task.call(context)));
}

/** Turns what happens to tasks into events. Without a listener it reads no clock and builds nothing. */
export class Monitor {
  readonly slot = new InterceptorSlot<TaskInterceptor>("the executor", () => this.noteListeners());
  /** Whether there is an interceptor, or a listener to a task event. */
  private isActive = false;
  private activeSince = 0;
  /** Looked up at each submission, as a test may replace it. In Node that global is a getter, and costs a third of a reading. */
  private clock = performance;
  private readonly emitter = new Emitter<ExecutorEvents>([...TASK_EVENTS, "idle"]);
  /** Which events have a listener: quicker to ask than the emitter. */
  private readonly heard = Object.fromEntries(TASK_EVENTS.map((name) => [name, false])) as Record<
    TaskEventName,
    boolean
  >;
  /** Idleness belongs to no task, so its listeners see the context that the executor was made in. */
  private readonly context = new AsyncContext("dispatchq");

  on<Name extends keyof ExecutorEvents>(name: Name, listener: Listener<ExecutorEvents[Name]>): void {
    this.emitter.on(name, listener);
    this.noteListeners();
  }

  off<Name extends keyof ExecutorEvents>(name: Name, listener: Listener<ExecutorEvents[Name]>): void {
    this.emitter.off(name, listener);
    this.noteListeners();
  }

  /** Call the methods that take a task only if this is true. A permit runs nothing, so it has no events. */
  watches(task: Task): boolean {
    return this.isActive && task.terms.lane !== "permits";
  }

  /** Whether a listener takes responsibility for rejections of this kind. */
  reports(task: Task, outcome: Outcome): boolean {
    return this.watches(task) && (this.heard.error || this.heard[EVENT_OF[outcome]]);
  }

  submitted(task: Task): void {
    this.clock = performance;
    task.submittedAt = this.clock.now();
    if (this.heard.submit) this.emit("submit", task, this.eventOf(task, task.submittedAt));
  }

  /** Announces an attempt, and calls its function. */
  start(attempt: Attempt, context: TaskContext): unknown {
    const { task } = attempt;
    const now = this.clock.now();
    attempt.startedAt = now;
    if (this.heard.start) this.emit("start", task, this.eventOf(task, now));
    const { interceptor } = this.slot;
    if (interceptor === undefined) return task.call(context);
    return interceptor(runnerOf(task, context), context, this.eventOf(task, now));
  }

  retrying(task: Task, error: unknown, delay: number): void {
    const now = this.clock.now();
    (task.attempt as Attempt).failedAt = now;
    this.emit("retry", task, Object.assign(this.eventOf(task, now), { error, delay }));
  }

  settled(task: Task, outcome: Outcome, value: unknown): void {
    const { heard } = this;
    if (outcome === "completed") {
      if (heard.complete) this.completed(task, value);
    } else {
      const name = heard[EVENT_OF[outcome]] || !isLost(outcome, value) ? EVENT_OF[outcome] : "error";
      if (heard[name])
        this.emit(name, task, Object.assign(this.eventOf(task, this.clock.now()), { error: value }));
    }
    if (heard.settle)
      this.emit("settle", task, Object.assign(this.eventOf(task, this.clock.now()), { outcome }));
  }

  released(task: Task): void {
    if (this.heard.release) this.emit("release", task, this.eventOf(task, this.clock.now()));
  }

  idle(): void {
    const emitter = this.emitter;
    if (emitter.has("idle")) this.context.runInAsyncScope(emitter.emit<"idle">, emitter, "idle", undefined);
  }

  private completed(task: Task, result: unknown): void {
    const { id, name, lane, composition, attempt, submittedAt, startedAt, waitTime, runTime } = this.eventOf(
      task,
      this.clock.now(),
    );
    // V8 keeps a property that is added later in an array of its own, and a spread is slower still.
    const event = { id, name, lane, composition, attempt, submittedAt, startedAt, waitTime, runTime, result };
    // Only the end of its function completes a task, and that is heard in the task's context already.
    this.emitter.emit("complete", event);
  }

  private emit(name: TaskEventName, task: Task, event: TaskEvent): void {
    task.runInAsyncScope(this.emitter.emit<TaskEventName>, this.emitter, name, event);
  }

  private noteListeners(): void {
    for (const name of TASK_EVENTS) this.heard[name] = this.emitter.has(name);
    if (!this.isActive) this.activeSince = performance.now();
    this.isActive = this.slot.interceptor !== undefined || Object.values(this.heard).includes(true);
  }

  private eventOf(task: Task, now: number): TaskEvent {
    const { attempt, submittedAt = this.activeSince } = task;
    const startedAt = attempt && (attempt.startedAt ?? this.activeSince);
    return {
      id: task.id,
      name: task.name,
      lane: task.terms.lane as Lane,
      composition: task.composition,
      attempt: attempt?.number ?? 0,
      submittedAt,
      startedAt,
      waitTime: (startedAt ?? now) - (attempt?.queuedAt ?? submittedAt),
      runTime: startedAt === undefined ? 0 : (attempt?.failedAt ?? now) - startedAt,
    };
  }
}
