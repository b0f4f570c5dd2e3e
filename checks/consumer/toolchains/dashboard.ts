import assert from "node:assert/strict";
import { dashboard } from "@dispatchq/dashboard";
import { PostgresQueue } from "@dispatchq/postgres";

async function main(options: string): Promise<void> {
  const queue = await PostgresQueue.open(JSON.parse(options));
  await queue.add("bundled");
  const { fetch } = dashboard(queue, { authorize: () => "read" });
  const get = async (path: string): Promise<string> =>
    (await fetch(new Request(`http://localhost${path}`))).text();
  const page = await get("/");
  assert.match(page, />bundled</);
  assert.match(await get(/\/assets\/\w+\.js/.exec(page)?.[0] ?? "/"), /dispatchq-refresh/);
  await queue.close();
  console.log("ok");
}

main(process.argv[2]);
