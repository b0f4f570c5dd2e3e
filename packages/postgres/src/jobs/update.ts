import { checkNumber, checkOptions } from "@dispatchq/core";
import type { Store } from "../database/store.js";
import type { JobChanges, JobFilter } from "../types.js";
import { encodeTime } from "./conditions.js";
import { checkNotEmpty, matchJobs } from "./filter.js";
import { inBatches } from "./in-batches.js";
import { toJson } from "./json.js";
import { givenName } from "./names.js";
import type { Row } from "./row.js";
import type { Validators } from "./validators.js";

const FIELDS = ["priority", "payload", "delay", "runAt"] as const;

export type EncodedChanges = Pick<Row, (typeof FIELDS)[number]>;

export function encodeChanges(changes: JobChanges): EncodedChanges {
  checkOptions("changes", changes, FIELDS);
  if (FIELDS.every((field) => changes[field] === undefined))
    throw new TypeError("changes must have a priority, a payload, a delay or a runAt");
  const { priority, payload } = changes;
  if (priority !== undefined) checkNumber("priority", priority);
  const encoded = { priority, payload: toJson("payload", payload) };
  encodeTime(encoded as EncodedChanges, changes);
  return encoded;
}

export async function updateJobs(
  store: Store,
  validators: Validators,
  filter: JobFilter,
  changes: JobChanges,
): Promise<number> {
  checkNotEmpty(filter);
  const encoded = encodeChanges(changes);
  const { ids, names } = await matchJobs(store, filter);
  const { payload } = encoded;
  const payloads = payload === undefined ? [] : names.map((name) => ({ name: givenName(name), payload }));
  return validators.guard(payloads, () => inBatches(store, "update_jobs", ids, encoded));
}
