import {
  checkOptions,
  checkString,
  describe,
  invalid,
  type NamedLimit,
  readLimit,
  readLimitKey,
  type Use,
} from "@dispatchq/core";
import type { LimitStats } from "../api/monitoring.js";
import type { ExecutorSettings } from "../api/settings.js";
import { Limit } from "./limit.js";
import type { Waking } from "./line.js";

/** A limit's new settings, checked. `null` removes it. */
export type LimitChange = readonly [name: string, settings: Required<NamedLimit> | null];

/** One executor's named limits, in the order of their declaration. */
export class Limits {
  private readonly byName = new Map<string, Limit>();
  private readonly waking: Waking;
  private declared = 0;

  constructor(waking: Waking) {
    this.waking = waking;
  }

  get stats(): Record<string, LimitStats> | undefined {
    if (this.byName.size === 0) return undefined;
    return Object.fromEntries([...this.byName].map(([name, { stats }]) => [name, stats]));
  }

  named(name: string): Limit {
    const limit = this.byName.get(name);
    if (limit !== undefined) return limit;
    const known = [...this.byName.keys()].map(describe).join(", ") || "none";
    throw new RangeError(`there is no limit ${describe(name)} in the executor's limits; it has ${known}`);
  }

  /** Refuses an unknown limit, and an amount that could never fit. */
  checkUses(uses: readonly Use[]): void {
    for (const { limit: name, key, amount } of uses) {
      const most = this.named(name).mostFor(key);
      if (amount > most) throw invalid(`uses.${name}.amount`, `at most the limit, ${most}`, amount, "number");
    }
  }

  /** Checks the setting `limits`, and changes nothing. A limit keeps the fields that are not named. */
  read(limits: ExecutorSettings["limits"]): LimitChange[] {
    if (limits === undefined) return [...this.byName.keys()].map((name) => [name, null]);
    checkOptions("limits", limits);
    return Object.entries(limits).map(([name, change]) => {
      if (change === undefined || change === null) return [name, null];
      checkOptions(`limits.${name}`, change);
      const { concurrency, rate } = this.byName.get(name) ?? {};
      return [name, readLimit(`limits.${name}`, { concurrency, rate, ...change })];
    });
  }

  /** Does what `Executor.setLimit` says, and returns what {@link change} does. */
  set(name: string, settings: NamedLimit | null, options: { key?: string | number | undefined }): boolean {
    checkString("the limit's name", name);
    checkOptions("setLimit options", options, ["key"]);
    const checked = settings === null ? null : readLimit(`limits.${name}`, settings);
    if (!("key" in options)) return this.change([name, checked]);
    // A lookup that found nothing must not change the limit for everyone.
    if (options.key === undefined) throw invalid("key", "a string or a number, or left out", undefined);
    const limit = this.named(name);
    const wasBounded = limit.isBounded;
    const own = settings && { concurrency: settings.concurrency, rate: settings.rate && checked?.rate };
    limit.changeKey(readLimitKey(name, options.key), own ?? undefined);
    return limit.tasks > 0 && limit.isBounded && !wasBounded;
  }

  /** Returns whether a limit that tasks use has gained a bound on concurrency. O(keys of that limit). */
  change([name, settings]: LimitChange): boolean {
    let limit = this.byName.get(name);
    if (settings === null) {
      this.byName.delete(name);
      limit?.remove();
      return false;
    }
    limit ??= new Limit(name, this.declared++, this.waking);
    this.byName.set(name, limit);
    const gainsBound = limit.tasks > 0 && !limit.isBounded && settings.concurrency < Infinity;
    limit.change(settings);
    return gainsBound;
  }
}
