import { checkOptions } from "@dispatchq/core";
import type { AcquireOptions, Permit, TaskContext } from "../api/tasks.js";
import { Deferred } from "./deferred.js";
import { type CheckedOptions, readOptions } from "./options.js";
import { Task } from "./task.js";

const OPTIONS = [
  ...["uses", "key", "path", "readKey", "readPath"],
  ...["name", "priority", "composition", "signal", "timeout", "waitTimeout"],
];

export function readAcquireOptions(options: AcquireOptions): CheckedOptions {
  checkOptions("acquire options", options, OPTIONS);
  const checked = readOptions(options, false);
  return { ...checked, terms: { ...checked.terms, lane: "permits" } };
}

/** A task from `acquire`, in a lane that has no limits. It runs until its permit is released. */
export class PermitTask extends Task {
  readonly granted = new Deferred<Permit>();

  get via(): Task["via"] {
    return "acquire";
  }

  get receipt(): Promise<unknown> {
    return this.granted.promise;
  }

  call(context: TaskContext): Promise<void> {
    // The task that asked for it waits no longer.
    this.host?.guests?.delete(this);
    return new Promise((resolve) => {
      const release = (): void => resolve();
      this.granted.resolve({
        release,
        [Symbol.dispose]: release,
        used: context.used,
        get signal(): AbortSignal {
          return context.signal;
        },
      });
    });
  }

  fulfil(): void {}

  fail(error: unknown): void {
    this.granted.reject(error);
  }
}
