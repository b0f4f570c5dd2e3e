import { checkFunction, timeLimit } from "@dispatchq/core";
import type {
  Inputs,
  MapFunction,
  MapOptions,
  TaskContext,
  TaskFunction,
  TaskOptions,
} from "../api/tasks.js";
import { restartClock } from "./failing.js";
import { Family } from "./family.js";
import { Extras, type Task } from "./task.js";

/** One call of a task's function, which receives this as its {@link TaskContext}. */
export class Attempt implements TaskContext {
  readonly task: Task;
  readonly attempt: number;
  /** Whether the function has returned or thrown, and its promise has settled. */
  ended = false;
  /** Made by the first child, the first use of `signal`, or an abort. */
  family: Family | undefined = undefined;

  constructor(task: Task, attempt: number) {
    this.task = task;
    this.attempt = attempt;
  }

  get name(): string {
    return this.task.name;
  }

  get composition(): number {
    return this.task.composition;
  }

  get signal(): AbortSignal {
    return this.openFamily().signal;
  }

  // The methods are getters, so that they survive `({ run }) => …` and cost nothing until they are used.
  get run(): TaskContext["run"] {
    return <Result>(fn: TaskFunction<Result>, options?: TaskOptions): Promise<Result> =>
      this.task.lane.engine.run(fn, options, this.openFamily());
  }

  get map(): TaskContext["map"] {
    return <Input, Result>(
      inputs: Inputs<Input>,
      fn: MapFunction<Input, Result>,
      options?: MapOptions<Input>,
    ): AsyncIterableIterator<Result> => this.task.lane.engine.map(inputs, fn, options, this.openFamily());
  }

  get onAbort(): TaskContext["onAbort"] {
    return (callback): void => {
      checkFunction("callback", callback);
      const family = this.openFamily();
      if (family.aborted) callback(family.reason);
      else family.watch(callback);
    };
  }

  get setTimeout(): TaskContext["setTimeout"] {
    return (ms): void => {
      const timeout = timeLimit("timeout", ms);
      if (this.ended || this.family?.aborted) return;
      this.task.extras ??= new Extras();
      restartClock(this, this.task.extras, timeout);
    };
  }

  openFamily(): Family {
    this.family ??= new Family(this);
    return this.family;
  }
}
