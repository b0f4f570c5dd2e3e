import { describe, invalid, type NamedLimit, type Use } from "@dispatchq/core";
import { Conflicts } from "@dispatchq/ordering";
import type { Gate, Task } from "../task/task.js";
import { AllOf } from "./all-of.js";
import { Cap } from "./cap.js";
import { Keys } from "./keys.js";
import { Limit } from "./limit.js";
import type { Line, Waking } from "./line.js";

/** One executor's keys, caps and named limits, from which each task gets its gate. */
export class Gates {
  readonly conflicts = new Conflicts<Task>();
  readonly limits = new Map<string, Limit>();
  /** The caps at which a task is in line. */
  readonly contendedCaps = new Set<Cap>();
  private readonly groups = new Map<string, Line>();
  private readonly waking: Waking;

  constructor(waking: Waking) {
    this.waking = waking;
  }

  /** Takes all the limits that there are to be. */
  setLimits(limits: ReadonlyMap<string, Required<NamedLimit>>): void {
    for (const [name, limit] of this.limits) {
      if (limits.has(name)) continue;
      this.limits.delete(name);
      limit.remove();
    }
    for (const [name, settings] of limits) {
      const limit = this.limits.get(name) ?? new Limit(name, this.waking);
      this.limits.set(name, limit);
      if (limit.concurrency !== settings.concurrency || limit.rate !== settings.rate) limit.change(settings);
    }
  }

  limitNamed(name: string): Limit {
    const limit = this.limits.get(name);
    if (limit !== undefined) return limit;
    const known = [...this.limits.keys()].map(describe).join(", ") || "none";
    throw new RangeError(`there is no limit ${describe(name)} in the executor's limits; it has ${known}`);
  }

  /** Refuses an unknown limit, and an amount that could never fit. */
  checkUses(uses: readonly Use[]): void {
    for (const { limit: name, amount } of uses) {
      const { concurrency, rate } = this.limitNamed(name);
      const most = Math.min(concurrency, rate?.limit ?? Infinity);
      if (amount > most) throw invalid(`uses.${name}.amount`, `at most the limit, ${most}`, amount, "number");
    }
  }

  /** Whether a running task holds something that another task with the same uses would have to wait for. */
  boundsConcurrency({ options }: Task): boolean {
    return (
      options.uses?.some(({ limit }) => (this.limits.get(limit)?.concurrency ?? Infinity) < Infinity) ?? false
    );
  }

  cap(limit = Infinity): Cap | undefined {
    return limit === Infinity ? undefined : new Cap(limit, this.waking, this.contendedCaps);
  }

  /** Puts a new task in line for its keys. They come first, so it stands in no other line while it waits for them. */
  gateFor(task: Task, mapCap: Gate | undefined): Gate | undefined {
    const { claim, uses } = task.options;
    const requestCap = task.origin?.cap;
    const keys = claim === undefined ? undefined : new Keys(task, claim, this.conflicts, this.waking);
    if (uses === undefined && requestCap === undefined && mapCap === undefined) return keys;
    let gates: Gate[] = uses?.map(({ limit }) => this.limitNamed(limit).enrol()) ?? [];
    if (mapCap !== undefined) gates = [mapCap, ...gates];
    if (requestCap !== undefined) gates = [requestCap, ...gates];
    if (keys !== undefined) gates = [keys, ...gates];
    return gates.length > 1 ? new AllOf(gates, this.groups, this.waking) : gates[0];
  }
}
