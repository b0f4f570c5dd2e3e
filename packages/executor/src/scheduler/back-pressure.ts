import type { BackendFactory } from "@dispatchq/core";
import { Line } from "../gates/line.js";
import type { Task } from "../task/task.js";
import type { LaneSettings } from "./settings.js";

/** Whether to drop a task would waste finished work. To shed one input would end a whole `map`. Once true, it stays true. */
export function isSpared({ origin, via }: Task): boolean {
  return via === "map" || (origin !== undefined && (origin.isChild || origin.request?.isStarted === true));
}

/**
 * One lane's `queueLimit`: who fills the queue, who waits for room in it, and who is shed next.
 *
 * Waiting for room holds back a task's producer. The task itself is in line like any other, and may start first.
 * Children take no room: their parents' slots bound them.
 */
export class BackPressure {
  /** The waiting tasks that count against `queueLimit`, and those among them that are backing off. */
  private queued = 0;
  private backingOff = 0;
  private settings: LaneSettings;
  private readonly backend: BackendFactory;
  private waiting: Line;
  /** Under `"shed-oldest"`: lowest priority first, then longest waiting. Some have been spared since they joined. */
  private sheddable: Line | undefined = undefined;
  /** Tasks from `submit` that started while retries overfilled the queue. Letting their producers go on would add more. */
  private readonly heldBack = new Set<Task>();

  constructor(settings: LaneSettings, backend: BackendFactory) {
    this.settings = settings;
    this.backend = backend;
    this.waiting = new Line(backend, settings.order);
    this.configure(settings, () => []);
  }

  get waitingForRoom(): number {
    return this.waiting.size;
  }

  /** How many tasks the queue holds past its limit. */
  get excess(): number {
    return this.queued - this.settings.queueLimit;
  }

  /** `waiting` gives the lane's waiting tasks, in submission order. */
  configure(settings: LaneSettings, waiting: () => Task[]): void {
    if (settings.order !== this.settings.order) {
      const line = new Line(this.backend, settings.order);
      for (const task of waiting()) if (this.lacksRoom(task)) line.add(task);
      this.waiting = line;
    }
    this.settings = settings;
    if (settings.overflow !== "shed-oldest") {
      this.sheddable = undefined;
    } else if (this.sheddable === undefined) {
      this.sheddable = new Line(this.backend, "fifo");
      for (const task of waiting()) if (!this.lacksRoom(task)) this.offerForShedding(task);
    }
  }

  lacksRoom(task: Task): boolean {
    return this.waiting.size > 0 && this.waiting.has(task);
  }

  /** A task begins to wait: for its first start, or for a retry. */
  enter(task: Task): void {
    if (task.origin?.isChild) return;
    const isFull = this.excess >= 0 || this.waiting.size > 0;
    if (isFull && task.attempt === undefined && this.pushesBack(task)) this.waiting.add(task);
    else this.count(task);
  }

  /** A task's wait ends, as it starts or is dropped. */
  leave(task: Task): void {
    if (task.origin?.isChild || (this.waiting.size > 0 && this.waiting.delete(task))) return;
    this.queued--;
    this.sheddable?.delete(task);
  }

  /** A waiting task's priority has changed. */
  reorder(task: Task): void {
    if (this.waiting.delete(task)) this.waiting.add(task);
    if (this.sheddable?.delete(task)) this.offerForShedding(task);
  }

  /** A task has begun or ended a back-off. */
  countBackOff({ origin, stage }: Task): void {
    if (!origin?.isChild) this.backingOff += stage === "backing-off" ? 1 : -1;
  }

  /** A task that starts needs no room. */
  started(task: Task): void {
    if (task.via === "submit" && this.backingOff > this.settings.queueLimit) this.heldBack.add(task);
    else task.admit();
  }

  ended(task: Task): void {
    if (this.heldBack.size > 0 && this.heldBack.delete(task)) task.admit();
  }

  /** Hands out the room that is free, in the lane's order. */
  admit(): void {
    while (this.waiting.size > 0 && this.excess < 0) {
      const task = this.waiting.first as Task;
      this.waiting.delete(task, true);
      this.count(task);
      task.admit();
    }
    if (this.heldBack.size === 0 || this.backingOff > this.settings.queueLimit) return;
    for (const task of this.heldBack) task.admit();
    this.heldBack.clear();
  }

  /** The task that `"shed-oldest"` drops next. */
  get victim(): Task | undefined {
    const line = this.sheddable;
    while (line?.first !== undefined && isSpared(line.first)) line.delete(line.first);
    return line?.first;
  }

  /** What overflow spares must still not grow without bound, so its producer waits if it can. */
  private pushesBack(task: Task): boolean {
    return (
      (task.via === "submit" || task.via === "map") && (this.settings.overflow === "wait" || isSpared(task))
    );
  }

  private count(task: Task): void {
    this.queued++;
    this.offerForShedding(task);
  }

  private offerForShedding(task: Task): void {
    if (this.sheddable !== undefined && !isSpared(task)) this.sheddable.add(task, 0 - task.priority);
  }
}
