import { checkInteger } from "@dispatchq/core";
import type { Store } from "../database/store.js";
import type { FinishedJob, UnfinishedJob } from "../types.js";
import { decodeFinished, decodeJob, type FinishedRow, type JobRow } from "./decode.js";

export async function getJob(store: Store, id: number): Promise<UnfinishedJob | FinishedJob | undefined> {
  checkInteger("id", id, 1);
  const row = await store.run<JobRow | FinishedRow | null>("get_job", { id });
  if (row === null) return undefined;
  return "route" in row ? decodeJob(row) : decodeFinished(row);
}
