import type { Job } from "@dispatchq/postgres";
import type { Machine } from "../cluster/cluster.js";

export interface Commit {
  branch: string;
  height: number;
  change: string;
}

export default async function merger({ queue, schema, stopped }: Machine): Promise<void> {
  /** Gets whatever has piled up for its branches, in order, and commits all of it in one statement. */
  function merge(changes: Omit<Commit, "height">[], jobs: Job[]): Promise<Commit[]> {
    const batch = changes.map((change, place) => ({ ...change, place, job: jobs[place].id }));
    return queue.transaction(async (client) => {
      // A job that runs again after a crash finds its own commit, and answers with that.
      const { rows } = await client.query(
        `with batch as (
          select * from json_to_recordset($1::text::json) as (branch text, change text, place integer, job bigint)
        ), made as (
          insert into ${schema}.commits
          select branch,
            (select coalesce(max(height), 0) from ${schema}.commits where branch = batch.branch)
              + row_number() over (partition by branch order by place),
            change, job
          from batch where not exists (select from ${schema}.commits where job = batch.job)
          returning *
        )
        select commits.branch, height, commits.change
        from batch join (table made union all table ${schema}.commits) commits using (job) order by place`,
        [JSON.stringify(batch)],
      );
      return rows as Commit[];
    });
  }

  const worker = queue.work({ merge: { batch: 100, handle: merge } }, { concurrency: 4 });
  await stopped;
  await worker.stop();
}
