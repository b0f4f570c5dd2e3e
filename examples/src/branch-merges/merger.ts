import type { Job } from "@dispatchq/postgres";
import type { Machine } from "../cluster/cluster.js";

export interface Commit {
  branch: string;
  height: number;
  change: string;
}

export default async function merger({ queue, schema, stopped }: Machine): Promise<void> {
  function merge({ branch, change }: Omit<Commit, "height">, job: Job): Promise<Commit> {
    return queue.transaction(async (client) => {
      // A job that runs again after a crash finds its own commit, and answers with that.
      const { rows } = await client.query(
        `insert into ${schema}.commits
        select $1, coalesce(max(height), 0) + 1, $2, $3 from ${schema}.commits where branch = $1
        on conflict (job) do update set job = $3
        returning branch, height, change`,
        [branch, change, job.id],
      );
      return rows[0] as Commit;
    });
  }

  const worker = queue.work({ merge }, { concurrency: 4 });
  await stopped;
  await worker.stop();
}
