import { DispatchError, describe } from "@dispatchq/core";
import type { Lease } from "./lease.js";

const MOST_NAMES = 5;

/** A time in which the event loop did not turn, with the leases that the worker had. */
export class Stall {
  readonly ms: number;
  readonly leases: ReadonlySet<Lease>;
  /** The jobs that may have caused it: the one that was seen to block, or else all that had started. */
  readonly running: readonly Lease[];

  constructor(ms: number, leases: readonly Lease[]) {
    const started = leases.filter(({ job }) => job !== undefined);
    const blocking = started.filter(({ blocked }) => blocked > ms / 2);
    this.ms = Math.ceil(ms);
    this.leases = new Set(leases);
    this.running = blocking.length > 0 ? blocking : started;
  }

  /** For the `error` event, once it is known to have cost a lease. */
  toError(lease: number): DispatchError {
    const names = [...new Set(this.running.map(({ row }) => describe(row.name)))]
      .slice(0, MOST_NAMES)
      .join(", ");
    const jobs =
      this.running.length === 1 ? `job ${this.running[0].row.id} (${names})` : `jobs named ${names}`;
    return new DispatchError(
      "ERR_LEASE_LOST",
      `the process stood still for ${this.ms} ms while it ran ${jobs}, so its leases of ${lease} ms ran out and their jobs ` +
        "run again; move code that blocks to a worker thread, or give work() a longer lease",
    );
  }
}
