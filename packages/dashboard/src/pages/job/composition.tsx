import type { JobWithHistory } from "@dispatchq/postgres";
import { BOUNDS } from "../../bounds.js";
import { paths } from "../../paths.js";
import { type JobRow, JobTable, toRow } from "../../ui/job-table.js";
import { Link } from "../../ui/links.js";
import { Pending, Section } from "../../ui/section.js";
import type { Html } from "../../ui/view.js";
import type { Visit } from "../../visit.js";

/** The first jobs of this one's composition, finished or not, without it. */
export async function readComposition(
  { queue, reads }: Visit,
  job: JobWithHistory,
): Promise<JobRow[] | undefined> {
  const { id, composition } = job;
  if (composition === undefined) return [];
  const rows = await reads.want(["composition", composition], async () => {
    // One more than is shown tells that there are more, and one more again may be this job.
    const limit = BOUNDS.jobs + 2;
    const found: JobRow[] = [];
    for (const state of [undefined, "succeeded", "discarded"] as const)
      found.push(...(await queue.list({ composition, state, limit })).map(toRow));
    // A job that ended between the reads was found twice.
    return [...new Map(found.map((row) => [row.id, row])).values()].sort((one, other) => one.id - other.id);
  });
  return rows?.filter((row) => row.id !== id);
}

export function Composition({
  composition,
  others,
}: {
  composition: number;
  others: JobRow[] | undefined;
}): Html | null {
  if (others?.length === 0) return null;
  const more = others !== undefined && others.length > BOUNDS.jobs && (
    <Link to={paths.jobs({ composition })}>These are the first {BOUNDS.jobs}. See all</Link>
  );
  return (
    <Section title="Other jobs of its composition" aside={more}>
      {others === undefined ? <Pending /> : <JobTable rows={others.slice(0, BOUNDS.jobs)} />}
    </Section>
  );
}
