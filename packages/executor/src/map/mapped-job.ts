import { AsyncContext } from "@dispatchq/core";
import type { MapFunction, TaskContext } from "../api/tasks.js";
import type { Job } from "../task/job.js";
import type { Task } from "../task/task.js";

/** What the jobs of one `map` share. It is called in mid-bookkeeping, so it must run none of the user's code. */
export interface Owner<Input> {
  readonly fn: MapFunction<Input, unknown>;
  onAdmitted(): void;
  onSettled(job: MappedJob<Input>): void;
}

/** The job for one input of a `map`. It has no promise: it keeps its outcome until the consumer's turn comes. */
export class MappedJob<Input> extends AsyncContext implements Job {
  readonly id: number;
  readonly composition: number;
  state: "pending" | "fulfilled" | "failed" = "pending";
  /** Its result or error. */
  value: unknown = undefined;
  task: Task | undefined = undefined;
  private readonly owner: Owner<Input>;
  private input: Input | undefined;
  private readonly index: number;

  constructor(id: number, composition: number, owner: Owner<Input>, input: Input, index: number) {
    super("dispatchq");
    this.id = id;
    this.composition = composition;
    this.owner = owner;
    this.input = input;
    this.index = index;
  }

  get via(): Job["via"] {
    return "map";
  }

  call(context: TaskContext): unknown {
    const { fn } = this.owner;
    return fn(this.input as Input, context, this.index);
  }

  admitted(): void {
    this.owner.onAdmitted();
  }

  fulfil(result: unknown): void {
    this.settle("fulfilled", result);
  }

  fail(error: unknown): void {
    this.settle("failed", error);
  }

  discard(): void {
    this.input = undefined;
  }

  private settle(state: "fulfilled" | "failed", value: unknown): void {
    this.discard();
    this.state = state;
    this.value = value;
    this.owner.onSettled(this);
  }
}
