import type { MapFunction, TaskContext } from "../api/tasks.js";
import type { CheckedOptions } from "../task/options.js";
import { Task } from "../task/task.js";

/** What the tasks of one `map` share. It is called in mid-bookkeeping, so it must run none of the user's code. */
export interface Producer<Input> {
  readonly fn: MapFunction<Input, unknown>;
  onAdmitted(task: MapTask<Input>): void;
  onSettled(task: MapTask<Input>): void;
}

/** The task for one input of a `map`. It has no promise: it keeps its outcome until the consumer's turn comes. */
export class MapTask<Input> extends Task {
  /** Its result or error. */
  value: unknown = undefined;
  private readonly producer: Producer<Input>;
  private input: Input | undefined;
  private readonly index: number;

  constructor(options: CheckedOptions, producer: Producer<Input>, input: Input, index: number) {
    super(options);
    this.producer = producer;
    this.input = input;
    this.index = index;
  }

  get via(): Task["via"] {
    return "map";
  }

  get receipt(): undefined {
    return undefined;
  }

  call(context: TaskContext): unknown {
    const { fn } = this.producer;
    return fn(this.input as Input, context, this.index);
  }

  override admit(): void {
    this.producer.onAdmitted(this);
  }

  fulfil(value: unknown): void {
    if (this.stage !== "running") this.input = undefined;
    this.value = value;
    this.producer.onSettled(this);
  }

  fail(error: unknown): void {
    this.fulfil(error);
  }
}
