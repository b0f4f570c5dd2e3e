import { PostgresQueue } from "@dispatchq/postgres";

export async function GET() {
  const queue = await PostgresQueue.open({ directory: "database" });
  queue.work({ double: (n) => 2 * n });
  return Response.json(await queue.call("double", 21).finally(() => queue.close()));
}
