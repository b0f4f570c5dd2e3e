import { checkInteger } from "@dispatchq/core";
import type { Store } from "../database/store.js";
import { decodeSteps } from "../steps/decode.js";
import type { StepRow } from "../steps/protocol.js";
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
  steps: StepRow[] | null;
}

export async function getJob(store: Store, id: number): Promise<JobWithHistory | undefined> {
  checkInteger("id", id, 1);
  const reply = await store.read<Reply | null>("get_job", { id });
  if (reply === null) return undefined;
  const { job } = reply;
  const history = reply.history?.map(decodeAttempt);
  const steps = reply.steps ? decodeSteps(reply.steps) : undefined;
  return "route" in job
    ? { ...decodeJob(job), history: history ?? [], steps: steps ?? [] }
    : { ...decodeFinished(job), history, steps };
}
