import type { MapFunction, TaskContext } from "../api/tasks.js";
import type { LaneScheduler } from "../lane/lane-scheduler.js";
import { type Extras, Task } from "../task/task.js";

/** What a mapped task tells its `map`. It is called in mid-bookkeeping, so it must run none of the user's code. */
export interface Owner<Input> {
  readonly fn: MapFunction<Input, unknown>;
  onAdmitted(): void;
  onSettled(task: MappedTask<Input>): void;
}

/** The task for one input of a `map`. It has no promise: it keeps its outcome until the consumer's turn comes. */
export class MappedTask<Input> extends Task {
  private readonly owner: Owner<Input>;
  private input: Input | undefined;
  private readonly index: number;
  /** Whether `value` holds its result or error. */
  delivered = false;
  value: unknown = undefined;

  constructor(
    lane: LaneScheduler,
    composition: number,
    extras: Extras | undefined,
    owner: Owner<Input>,
    input: Input,
    index: number,
  ) {
    super(lane, composition, extras);
    this.owner = owner;
    this.input = input;
    this.index = index;
  }

  override get waitsForRoom(): boolean {
    return true;
  }

  /** To shed one input would end the whole `map`, and waste the results that it has not yet yielded. */
  override get spared(): boolean {
    return true;
  }

  override admitted(): void {
    this.owner.onAdmitted();
  }

  call(context: TaskContext): unknown {
    const { fn } = this.owner;
    return fn(this.input as Input, context, this.index);
  }

  fulfil(value: unknown): void {
    this.input = undefined;
    this.delivered = true;
    this.value = value;
    this.owner.onSettled(this);
  }

  reject(error: unknown): void {
    this.fulfil(error);
  }

  markHandled(): void {}

  discard(): void {
    this.input = undefined;
  }
}
