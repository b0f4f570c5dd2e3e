import { checkBoolean, checkLimit, checkOptions, checkSignal } from "@dispatchq/core";
import type { MapOptions } from "../api/tasks.js";
import { Template } from "../task/template.js";
import { BATCHING, type Batching } from "./batching.js";

/** The checked options of a `map`. */
export class Plan<Input> {
  /** The `map` listens to this once, for all its tasks. */
  readonly signal: AbortSignal | undefined;
  readonly ordered: boolean;
  readonly concurrency: number;
  readonly template: Template<[input: Input, index: number]>;
  /** Whether a later input may be due before an earlier one, which makes it worth reading far ahead. */
  readonly mayOvertake: boolean;
  readonly batching: Batching<Input, Input> | undefined;

  constructor(options: MapOptions<Input> = {}, hasOwner: boolean) {
    checkOptions("map options", options);
    const { signal, ordered = true, concurrency = Infinity, ...given } = options;
    if (signal !== undefined) checkSignal(signal);
    checkBoolean("ordered", ordered);
    checkLimit("concurrency", concurrency, 1);
    this.signal = signal;
    this.ordered = ordered;
    this.concurrency = concurrency;
    this.batching = (options as { [BATCHING]?: Batching<Input, Input> })[BATCHING];
    this.template = new Template(
      this.batching ? { ...given, signal: this.batching.signal } : given,
      hasOwner,
    );
    this.mayOvertake = this.template.varying.some(([name]) => name !== "name");
  }
}
