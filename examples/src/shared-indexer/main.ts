// Several web servers feed one ordered indexing queue.
//
// Each edit and its indexing job commit together, so the index misses nothing. Jobs carry the page's path: edits of
// one page are indexed in the order they were made, emptying a folder waits for the pages in it, and all else runs
// in parallel. The index therefore ends up equal to the content, whichever indexer gets which job.
import { setTimeout as sleep } from "node:timers/promises";
import { withCluster } from "../cluster/cluster.js";

await withCluster(async ({ queue, schema, start, stop }) => {
  const sql = (text: string): Promise<unknown[]> =>
    queue.transaction(async (client) => (await client.query(text)).rows);
  await sql(`create table ${schema}.pages (path text primary key, body text)`);
  await sql(`create table ${schema}.search_index (path text primary key, body text)`);

  const indexer = new URL("indexer.js", import.meta.url);
  const webServer = new URL("web-server.js", import.meta.url);
  const indexers = ["indexer-1", "indexer-2"].map((name) => start<string>(indexer, name));
  const served = await Promise.all(["web-1", "web-2", "web-3"].map((name) => start<number>(webServer, name)));
  const edits = served.reduce((sum, count) => sum + count);

  while ((await queue.stats()).succeeded < edits) await sleep(20);
  stop();
  console.log((await Promise.all(indexers)).join("\n"));

  const differences = await sql(`
    select path from ${schema}.pages page full join ${schema}.search_index entry using (path)
    where page.body is distinct from entry.body`);
  console.log(
    `${edits} edits on ${served.length} web servers; ${differences.length} pages differ from the index`,
  );
});
