import { PostgresQueue } from "@dispatchq/postgres";

// The process that `withCluster` starts for each machine.
const [module, name, schema] = process.argv.slice(2);
const stopped = new Promise((resolve) => process.once("message", resolve));

const queue = await PostgresQueue.open({ url: process.env.DATABASE_URL as string, schema });
const result = await (await import(module)).default({ queue, name, schema, stopped });
await queue.close();
process.send?.(result ?? null, () => process.disconnect());
