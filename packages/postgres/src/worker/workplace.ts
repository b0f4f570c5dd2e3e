import type { Emitter } from "@dispatchq/core";
import type { Notices } from "../database/notices.js";
import type { Store } from "../database/store.js";
import type { Upkeep } from "../database/upkeep.js";
import type { Parent } from "../jobs/encode.js";
import type { Validators } from "../jobs/validators.js";
import type { Ticker } from "../schedules/ticker.js";
import type { JobInterceptor, QueueEvents } from "../types.js";

/** What a worker uses of its queue. */
export interface Workplace {
  readonly store: Store;
  readonly notices: Notices;
  readonly upkeep: Upkeep;
  readonly ticker: Ticker;
  readonly validators: Validators;
  readonly events: Emitter<QueueEvents>;
  readonly tracing: { readonly interceptor?: JobInterceptor };
  report(error: Error): void;
  /** `queue.call`, for a job's handler. */
  call(name: string, payload: unknown, options: object, parent: Parent): Promise<unknown>;
}
