import type { JobSummary, Why } from "@dispatchq/postgres";
import { words } from "@dispatchq/postgres/internal";
import { BOUNDS } from "../../bounds.js";
import type { Visit } from "../../visit.js";

/** One job in a chain of causes. It waits for the next. */
export interface Cause {
  job: JobSummary;
  why: Why;
}

/** From a job to whatever is at the head of its line. It is empty if the job does not wait. */
export function readChain({ queue, reads }: Visit, first: JobSummary): Promise<Cause[]> {
  return reads.need(["chain", first.id], async () => {
    const chain: Cause[] = [];
    let job: JobSummary | undefined = first;
    while (job !== undefined && chain.length < BOUNDS.chain) {
      const { id, name, state, error }: JobSummary = job;
      const why: Why | undefined = await queue.why(id);
      if (why === undefined) break;
      chain.push({ job: { id, name, state, error }, why });
      // A full limit is the cause itself, whichever jobs fill it.
      const next: number | undefined = why.reason === "limit" ? undefined : why.waitsFor[0];
      if (next === undefined || chain.some((cause) => cause.job.id === next)) break;
      [job] = await queue.list({ id: next });
    }
    return chain.length > 0 && words.whyLine(chain[0].why) !== undefined ? chain : [];
  });
}
