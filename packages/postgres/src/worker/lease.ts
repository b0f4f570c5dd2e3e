import { backoff } from "@dispatchq/core";
import type { OrderingOptions } from "@dispatchq/ordering";
import { storedError } from "../jobs/errors.js";
import { toJson } from "../jobs/json.js";
import type { Job } from "../types.js";
import type { Handler } from "./options.js";
import type { ClaimedRow, LeaseSet } from "./protocol.js";

export type Outcome =
  | { readonly ok: true; readonly result: string | undefined }
  | {
      readonly ok: false;
      readonly thrown: unknown;
      /** As JSON. */
      readonly error: string;
      /** The back-off, if an attempt is left. */
      readonly delay: number | undefined;
    };

/** One claim of one job. */
export class Lease {
  readonly row: ClaimedRow;
  readonly job: Job;
  /**
   * On the monotonic clock, counted from before the request that granted it was sent. So it passes here no later
   * than in the database, whatever either wall clock says.
   */
  deadline: number;
  started = false;
  lost = false;
  private readonly handler: Handler;
  /** Made on demand: it costs more than a trivial job does. */
  private controller: AbortController | undefined;

  constructor(row: ClaimedRow, handler: Handler, deadline: number) {
    this.row = row;
    this.handler = handler;
    this.deadline = deadline;
    this.job = new JobView(this);
  }

  get signal(): AbortSignal {
    this.controller ??= new AbortController();
    return this.controller.signal;
  }

  abort(reason: Error): void {
    this.controller ??= new AbortController();
    this.controller.abort(reason);
  }

  /** Runs the handler. It never rejects. */
  async run(): Promise<Outcome> {
    const { payload, awaited, failures = 0, details } = this.row;
    let returned = false;
    this.started = true;
    try {
      const result = await this.handler(payload, this.job);
      returned = true;
      return { ok: true, result: awaited ? toJson("result", result) : undefined };
    } catch (thrown) {
      // A result that cannot be stored is not worth doing the work again for.
      const retry = returned ? undefined : details?.retry;
      const delay =
        retry !== undefined && failures + 1 < retry.attempts ? backoff(retry, failures + 1) : undefined;
      return { ok: false, thrown, error: JSON.stringify(storedError(thrown)), delay };
    }
  }
}

export function leaseSet(leases: readonly Lease[]): LeaseSet {
  const rows = leases.map(({ row }) => row).sort((a, b) => a.id - b.id || a.token - b.token);
  return {
    ids: `{${rows.map(({ id }) => id).join()}}`,
    tokens: `{${rows.map(({ token }) => token).join()}}`,
  };
}

class JobView implements Job {
  readonly id: number;
  readonly name: string;
  readonly composition: number;
  readonly attempt: number;
  readonly token: number;
  readonly key: OrderingOptions["key"];
  readonly path: OrderingOptions["path"];
  readonly #lease: Lease;

  constructor(lease: Lease) {
    const { row } = lease;
    this.id = row.id;
    this.name = row.name;
    this.composition = row.composition;
    this.attempt = (row.failures ?? 0) + 1;
    this.token = row.token;
    this.key = row.details?.key;
    this.path = row.details?.path;
    this.#lease = lease;
  }

  get signal(): AbortSignal {
    return this.#lease.signal;
  }
}
