import assert from "node:assert/strict";
import { PostgresQueue } from "@dispatchq/postgres";

async function main(options: string): Promise<void> {
  const queue = await PostgresQueue.open(JSON.parse(options));
  queue.work({ echo: async (payload: unknown) => payload });
  assert.deepEqual(await queue.call("echo", { n: 1 }), { n: 1 });
  await queue.close();
  console.log("ok");
}

main(process.argv[2]);
