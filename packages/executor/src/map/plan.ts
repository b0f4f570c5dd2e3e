import { checkOptions, checkSignal } from "@dispatchq/core";
import type { MapOptions, TaskOptions } from "../api/tasks.js";
import type { Scope } from "../task/scope.js";
import { type Extras, extrasOf } from "../task/task.js";
import { type Terms, termsOf } from "../task/terms.js";

const PER_INPUT = ["name", "key", "path"] as const;

/** The checked options of a `map`, from which each input gets its own. */
export class Plan<Input> {
  /** The `map` listens to this once, for all its tasks. */
  readonly signal: AbortSignal | undefined;
  /** The options that are the same for every input. */
  readonly shared: TaskOptions;
  /** Whether a task may be blocked while a later one could run. */
  readonly mayBlock: boolean;
  private readonly terms: Terms;
  private readonly scope: Scope | undefined;
  private readonly perInput: [(typeof PER_INPUT)[number], (input: Input, index: number) => unknown][] = [];

  constructor(options: MapOptions<Input> = {}, scope: Scope | undefined) {
    checkOptions("map options", options);
    const { signal, ...shared } = options;
    if (signal !== undefined) checkSignal(signal);
    this.mayBlock = typeof shared.key === "function" || typeof shared.path === "function";
    for (const name of PER_INPUT) {
      const option = shared[name];
      if (typeof option !== "function") continue;
      this.perInput.push([name, option]);
      shared[name] = undefined;
    }
    this.signal = signal;
    this.shared = shared as TaskOptions;
    this.terms = termsOf(this.shared, scope !== undefined);
    this.scope = scope;
  }

  extrasFor(input: Input, index: number): Extras | undefined {
    const terms = this.perInput.length === 0 ? this.terms : this.termsFor(input, index);
    return extrasOf(terms, this.scope);
  }

  private termsFor(input: Input, index: number): Terms {
    const options: Record<string, unknown> = { ...this.shared };
    for (const [name, valueFor] of this.perInput) options[name] = valueFor(input, index);
    return termsOf(options, this.scope !== undefined);
  }
}
