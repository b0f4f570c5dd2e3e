// A process that takes the `render` jobs of a schema, and never ends one.
import { PostgresQueue } from "@dispatchq/postgres";

const queue = await PostgresQueue.open({ url: process.env.DATABASE_URL, schema: process.argv[2] });
queue.work({ render: () => new Promise(() => {}) }, { lease: 2000 });
