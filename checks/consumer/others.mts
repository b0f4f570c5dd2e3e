import { createServer } from "node:http";
import { checkBackend } from "@dispatchq/conformance";
import { dashboard } from "@dispatchq/dashboard";
import { instrument } from "@dispatchq/otel";
import { PostgresQueue } from "@dispatchq/postgres";
import { Threads } from "@dispatchq/threads";
import { Executor, orderedMap } from "dispatchq";
import { expectEqual } from "./expect.mjs";

await checkBackend(orderedMap, { runs: 20 });

const executor = new Executor({ backend: orderedMap });
instrument(executor);
const threads = new Threads<typeof import("./work.mjs")>(executor, new URL("./work.mjs", import.meta.url));
const doubled: number = await threads.run("double", 21);
expectEqual("threads", doubled, 42);
await threads.close();

const queue = await PostgresQueue.open({ directory: "database" });
const worker = queue.work({ echo: async (payload: unknown) => payload });
expectEqual("postgres", await queue.call("echo", { n: 1 }), { n: 1 });
const pages = dashboard(queue, { authorize: () => "read" });
createServer(pages.node);
expectEqual("dashboard", (await pages.fetch(new Request("http://localhost/workers"))).status, 200);
await worker.stop();
await queue.close();
console.log("ok");
