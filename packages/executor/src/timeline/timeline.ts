import { checkInteger, checkOptions, invalid } from "@dispatchq/core";
import Denque from "denque";
import type { ExecutorEvents, TaskEvent } from "../api/monitoring.js";
import type { Executor } from "../executor.js";
import type { TimelineRow, TimelineSpan } from "./row.js";
import { type SvgOptions, toSvg } from "./svg.js";
import { toTrace } from "./trace.js";

export interface TimelineOptions {
  /** How many tasks to keep. Past that, the earliest submitted is dropped. Default 1,000. */
  maxTasks?: number | undefined;
}

/** A task that is retried without end keeps only its latest attempts. */
const MAX_SPANS = 200;

/**
 * Records when each of an executor's tasks waits and runs, from now until `stop`.
 *
 * It only listens to events: O(1) each, in O(maxTasks) memory, and it holds no task's result or error.
 */
export class Timeline {
  readonly #executor: Executor;
  readonly #maxTasks: number;
  readonly #began = performance.now();
  #stoppedAt: number | undefined = undefined;
  /** By task id. The last span of an unfinished task is open: its end is not kept up to date. */
  readonly #rows = new Map<number, TimelineRow>();
  readonly #ids = new Denque<number>();
  /** Later events must not bring a dropped task back. */
  #highestDropped = -Infinity;
  #dropped = 0;

  constructor(executor: Executor, options: TimelineOptions = {}) {
    if (typeof executor?.on !== "function") throw invalid("executor", "an Executor", executor);
    checkOptions("Timeline options", options, ["maxTasks"]);
    const { maxTasks = 1000 } = options;
    checkInteger("maxTasks", maxTasks, 1);
    this.#executor = executor;
    this.#maxTasks = maxTasks;
    this.#subscribe("on");
  }

  /** How many tasks were dropped to stay within `maxTasks`. */
  get dropped(): number {
    return this.#dropped;
  }

  /** A copy of the tasks, in submission order. Unfinished ones reach to the present, or to `stop`. */
  rows(): TimelineRow[] {
    const now = this.#now();
    const entries = [...this.#rows].sort(([a], [b]) => a - b);
    return entries.map(([, row]) => {
      const spans = row.spans.map((span) => ({ ...span }));
      if (row.outcome === "unfinished") spans[spans.length - 1].end = now;
      return { ...row, spans };
    });
  }

  /** A picture with one row a task, which needs no style sheet and reads on light and dark pages. */
  toSVG(options: SvgOptions = {}): string {
    return toSvg(this.rows(), this.#dropped, options);
  }

  /** Trace-event JSON, for Perfetto and `chrome://tracing`. */
  toTrace(): string {
    return toTrace(this.rows());
  }

  /** Ends the recording, and keeps what it holds. */
  stop(): void {
    this.#stoppedAt ??= this.#now();
    this.#subscribe("off");
  }

  #subscribe(method: "on" | "off"): void {
    const executor = this.#executor;
    executor[method]("submit", this.#rowOf);
    executor[method]("start", this.#onStart);
    executor[method]("retry", this.#onRetry);
    executor[method]("settle", this.#onSettle);
    executor[method]("release", this.#onRelease);
  }

  readonly #onStart = (event: TaskEvent): void => this.#turn(this.#rowOf(event, "waiting"), "running");

  readonly #onRetry = (event: TaskEvent): void => this.#turn(this.#rowOf(event), "waiting");

  readonly #onSettle = (event: ExecutorEvents["settle"]): void => {
    const row = this.#rowOf(event);
    if (row === undefined) return;
    row.outcome = event.outcome;
    this.#extend(row);
  };

  /** A function that timed out or was aborted is drawn for as long as it really ran. */
  readonly #onRelease = ({ id }: TaskEvent): void => {
    const row = this.#rows.get(id);
    if (row !== undefined) this.#extend(row);
  };

  /** Brings a task's last span up to now, which it returns. */
  #extend({ spans }: TimelineRow): number {
    const now = this.#now();
    spans[spans.length - 1].end = now;
    return now;
  }

  #turn(row: TimelineRow | undefined, state: TimelineSpan["state"]): void {
    if (row === undefined) return;
    const now = this.#extend(row);
    if (row.spans.push({ state, start: now, end: now }) > MAX_SPANS) row.spans.shift();
  }

  /** Finds or begins a task's row. A task from before the recording is first seen in the middle of a span. */
  readonly #rowOf = (event: TaskEvent, state?: TimelineSpan["state"]): TimelineRow | undefined => {
    const { id, name, lane, composition, attempt, submittedAt } = event;
    let row = this.#rows.get(id);
    if (row !== undefined || id <= this.#highestDropped) return row;

    const start = Math.max(0, submittedAt - this.#began);
    const span: TimelineSpan = { state: state ?? (attempt === 0 ? "waiting" : "running"), start, end: start };
    row = { name, lane, composition, outcome: "unfinished", spans: [span] };
    this.#rows.set(id, row);
    if (this.#ids.push(id) > this.#maxTasks) this.#drop(this.#ids.shift() as number);
    return row;
  };

  #drop(id: number): void {
    this.#rows.delete(id);
    this.#highestDropped = Math.max(this.#highestDropped, id);
    this.#dropped++;
  }

  #now(): number {
    return this.#stoppedAt ?? performance.now() - this.#began;
  }
}
