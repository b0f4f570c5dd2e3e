import { checkBoolean, checkLimit, checkOptions, checkSignal } from "@dispatchq/core";
import type { MapOptions, PerInputOption, TaskOptions } from "../api/tasks.js";
import type { Gates } from "../gates/gates.js";
import { type CheckedOptions, readOptions } from "../task/options.js";
import { BATCHING, type Batching } from "./batching.js";

const PER_INPUT: readonly PerInputOption[] = [
  "name",
  "priority",
  "uses",
  "key",
  "path",
  "readKey",
  "readPath",
];

/** The checked options of a `map`, from which each input gets its own. */
export class Plan<Input> {
  /** The `map` listens to this once, for all its tasks. */
  readonly signal: AbortSignal | undefined;
  readonly ordered: boolean;
  readonly concurrency: number;
  /** The options that are the same for every input, as given and as checked. */
  readonly given: TaskOptions;
  readonly shared: CheckedOptions;
  /** Whether a later input may be due before an earlier one, which makes it worth reading far ahead. */
  readonly mayOvertake: boolean;
  readonly batching: Batching<Input, Input> | undefined;
  readonly #hasOwner: boolean;
  readonly #perInput: [PerInputOption, (input: Input, index: number) => unknown][] = [];

  constructor(options: MapOptions<Input> = {}, hasOwner: boolean, gates: Gates) {
    checkOptions("map options", options);
    const { signal, ordered = true, concurrency = Infinity, ...given } = options;
    if (signal !== undefined) checkSignal(signal);
    checkBoolean("ordered", ordered);
    checkLimit("concurrency", concurrency, 1);
    for (const name of PER_INPUT) {
      const option = given[name];
      if (typeof option !== "function") continue;
      this.#perInput.push([name, option]);
      given[name] = undefined;
    }
    this.signal = signal;
    this.ordered = ordered;
    this.concurrency = concurrency;
    this.given = given as TaskOptions;
    this.batching = (options as { [BATCHING]?: Batching<Input, Input> })[BATCHING];
    if (this.batching !== undefined) this.given.signal = this.batching.signal;
    this.shared = readOptions(this.given, hasOwner);
    gates.checkUses(this.shared.uses ?? []);
    this.mayOvertake = this.#perInput.some(([name]) => name !== "name");
    this.#hasOwner = hasOwner;
  }

  optionsFor(input: Input, index: number): CheckedOptions {
    if (this.#perInput.length === 0) return this.shared;
    const options: Record<string, unknown> = { ...this.given };
    for (const [name, valueFor] of this.#perInput) options[name] = valueFor(input, index);
    return readOptions(options, this.#hasOwner);
  }
}
