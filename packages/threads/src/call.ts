import { AsyncContext, MAX_DELAY, type Ticket } from "@dispatchq/core";
import type { TaskContext } from "@dispatchq/executor";

/** How long past a task's own `timeout` its thread may take to load the module, in ms. */
const LOAD_ALLOWANCE = 10_000;

export interface CallOptions {
  /** The export's name. */
  readonly name: string;
  /** That of the task, or `Infinity`. */
  readonly timeout: number;
  readonly onProgress: ((value: unknown, inputIndex: number) => void) | undefined;
}

/** One attempt of a task: some inputs on their way to a thread, and what became of them. */
export class Call {
  readonly name: string;
  readonly inputs: unknown[];
  readonly task: TaskContext;
  readonly onProgress: CallOptions["onProgress"];
  /** The results of its first inputs: of fewer than all if they were slow or large, or one failed. */
  readonly outputs: unknown[] = [];
  /** The error of the input after the last output. */
  failure: { readonly error: unknown } | undefined = undefined;
  /** The time that it took in the thread, in ms. */
  elapsed = 0;
  /** The time that it is likely to take, in ms. */
  expected = Infinity;
  /** Its place among the calls that wait for a thread. */
  ticket: Ticket | undefined = undefined;
  isOver = false;
  private readonly timeout: number;
  private readonly onOver: (call: Call) => void;
  private readonly context: AsyncContext | undefined;
  private isClockStopped = false;

  constructor(options: CallOptions, inputs: unknown[], task: TaskContext, onOver: (call: Call) => void) {
    this.name = options.name;
    this.inputs = inputs;
    this.task = task;
    this.onProgress = options.onProgress;
    this.timeout = options.timeout;
    this.onOver = onOver;
    this.context = options.onProgress && new AsyncContext("dispatchq");
  }

  add(outputs: unknown[]): void {
    if (this.failure === undefined) for (const output of outputs) this.outputs.push(output);
  }

  /** The first error stands. */
  fail(error: unknown): void {
    this.failure ??= { error };
  }

  report(value: unknown, inputIndex: number): void {
    if (this.failure !== undefined || this.onProgress === undefined) return;
    try {
      this.context?.runInAsyncScope(this.onProgress, undefined, value, inputIndex);
    } catch (error) {
      // As with an executor's listeners, it is uncaught and harms no task.
      queueMicrotask(() => {
        throw error;
      });
    }
  }

  end(): void {
    this.isOver = true;
    this.onOver(this);
  }

  /** A `timeout` is for the function alone, so the task's clock follows where the call is. */
  setClock(stage: "waiting" | "loading" | "running"): void {
    const { timeout, task } = this;
    if (timeout === Infinity || (stage === "running" && !this.isClockStopped)) return;
    this.isClockStopped = stage !== "running";
    if (stage === "waiting") task.setTimeout(Infinity);
    else task.setTimeout(stage === "loading" ? Math.min(timeout + LOAD_ALLOWANCE, MAX_DELAY) : timeout);
  }
}
