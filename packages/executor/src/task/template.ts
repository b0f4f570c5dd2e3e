import type { PerInputOption, TaskOptions } from "../api/tasks.js";
import { type CheckedOptions, readOptions } from "./options.js";

const PER_INPUT: readonly PerInputOption[] = [
  "name",
  "priority",
  "uses",
  "key",
  "path",
  "readKey",
  "readPath",
];

/** The options of a `map` or a `wrap`, some of which may be functions that give each task its own value. */
export class Template<Args extends unknown[]> {
  /** The options that are the same for every task. */
  readonly shared: CheckedOptions;
  readonly varying: [PerInputOption, (...args: Args) => unknown][] = [];
  private readonly fixed: Record<string, unknown>;
  private readonly hasOwner: boolean;

  constructor(options: object, hasOwner: boolean) {
    this.fixed = { ...options };
    this.hasOwner = hasOwner;
    for (const name of PER_INPUT) {
      const option = this.fixed[name];
      if (typeof option !== "function") continue;
      this.varying.push([name, option as (...args: Args) => unknown]);
      this.fixed[name] = undefined;
    }
    this.shared = readOptions(this.fixed as TaskOptions, hasOwner);
  }

  optionsFor(...args: Args): CheckedOptions {
    if (this.varying.length === 0) return this.shared;
    const options = { ...this.fixed };
    for (const [name, valueFor] of this.varying) options[name] = valueFor(...args);
    return readOptions(options, this.hasOwner);
  }
}
