import type { JobError, JobWithHistory } from "@dispatchq/postgres";
import { readers, words } from "@dispatchq/postgres/internal";
import { NotFound } from "../../http/failure.js";
import type { Visit } from "../../visit.js";

export function readJob({ queue, reads }: Visit, idText: string): Promise<JobWithHistory> {
  const id = readers.whole(idText, "id");
  return reads.need(["job", id], async () => {
    const job = await queue.get(id);
    if (job !== undefined) return job;
    throw new NotFound(
      `job ${id} is not on record; a finished job stays only for the queue's retention, or its keep`,
    );
  });
}

/** The whole job, but for any connection string that its errors quote. */
export async function jobJson(visit: Visit, idText: string): Promise<object> {
  const job = await readJob(visit, idText);
  return { ...redacted(job), history: job.history?.map(redacted), steps: job.steps?.map(redacted) };
}

function redacted(part: { error?: JobError }): object {
  if (part.error === undefined) return part;
  const error = JSON.parse(JSON.stringify(part.error), (_, value) =>
    typeof value === "string" ? words.withoutUrls(value) : value,
  );
  return { ...part, error };
}
