import { checkBoolean, checkInteger, checkOptions, DispatchError } from "@dispatchq/core";
import type { Store } from "../database/store.js";
import type { FinishedJob, UnfinishedJob } from "../types.js";
import { decodeFinished, decodeJob, type FinishedRow, type JobRow } from "./decode.js";

export async function getJob(store: Store, id: number): Promise<UnfinishedJob | FinishedJob | undefined> {
  checkInteger("id", id, 1);
  const row = await store.run<JobRow | FinishedRow | null>("get_job", { id });
  if (row === null) return undefined;
  return "route" in row ? decodeJob(row) : decodeFinished(row);
}

export async function retryJob(store: Store, id: number, options: { force?: boolean }): Promise<boolean> {
  checkInteger("id", id, 1);
  checkOptions("options", options, ["force"]);
  const { force = false } = options;
  checkBoolean("force", force);
  const verdict = await store.run<"retried" | "late" | "not failed">("retry_job", { id, force });
  if (verdict !== "late") return verdict === "retried";
  throw new DispatchError(
    "ERR_LATE",
    `job ${id} freed its keys when it failed, so later jobs may have run; pass { force: true } to run it after them`,
  );
}
