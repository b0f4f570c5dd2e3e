import { checkInteger } from "@dispatchq/core";
import type { Store } from "../database/store.js";
import type { JobWithHistory } from "../types.js";
import {
  type AttemptRow,
  decodeAttempt,
  decodeFinished,
  decodeJob,
  type FinishedRow,
  type JobRow,
} from "./decode.js";

interface Reply {
  job: JobRow | FinishedRow;
  history: AttemptRow[] | null;
}

export async function getJob(store: Store, id: number): Promise<JobWithHistory | undefined> {
  checkInteger("id", id, 1);
  const reply = await store.read<Reply | null>("get_job", { id });
  if (reply === null) return undefined;
  const { job } = reply;
  const history = reply.history?.map(decodeAttempt);
  return "route" in job ? { ...decodeJob(job), history: history ?? [] } : { ...decodeFinished(job), history };
}
