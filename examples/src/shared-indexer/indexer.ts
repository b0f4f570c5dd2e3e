import { setTimeout as sleep } from "node:timers/promises";
import type { Machine } from "../cluster/cluster.js";

/** Both handlers can run twice with the same effect, as delivery is at least once. */
export default async function indexer({ queue, name, schema, stopped }: Machine): Promise<string> {
  let handled = 0;
  async function write(text: string, values: unknown[]): Promise<void> {
    // Uneven work, which would reorder the jobs if nothing kept them in order.
    await sleep(Math.random() * 10);
    await queue.transaction((client) => client.query(text, values));
    handled++;
  }

  const worker = queue.work(
    {
      indexPage: ({ path, body }) =>
        write(
          `insert into ${schema}.search_index values ($1, $2) on conflict (path) do update set body = $2`,
          [path, body],
        ),
      emptyFolder: ({ folder }) =>
        write(`delete from ${schema}.search_index where starts_with(path, $1 || '/')`, [folder]),
    },
    { concurrency: 4 },
  );
  await stopped;
  await worker.stop();
  return `${name} handled ${handled} jobs`;
}
