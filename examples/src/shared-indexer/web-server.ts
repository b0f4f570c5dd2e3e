import type { Machine } from "../cluster/cluster.js";

const REQUESTS = 40;

/** Edits pages, now and then empties a folder, and returns how many requests it served. */
export default async function webServer({ queue, name, schema }: Machine): Promise<number> {
  for (let request = 0; request < REQUESTS; request++) {
    const folder = `/docs/${["guides", "news", "api"][request % 3]}`;
    const path = `${folder}/page-${request % 4}`;
    const body = `edit ${request} on ${name}`;

    await queue.transaction(async (client) => {
      // Edits of one folder take turns, as in most content stores. Their jobs then get the same order.
      await client.query("select pg_advisory_xact_lock(hashtext($1))", [folder]);
      if (request % 13 === 12) {
        await client.query(`delete from ${schema}.pages where starts_with(path, $1 || '/')`, [folder]);
        await queue.add("emptyFolder", { folder }, { path: folder, client });
      } else {
        await client.query(
          `insert into ${schema}.pages values ($1, $2) on conflict (path) do update set body = $2`,
          [path, body],
        );
        await queue.add("indexPage", { path, body }, { path, client, retry: { attempts: 5 } });
      }
    });
  }
  return REQUESTS;
}
