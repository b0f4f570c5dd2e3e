import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { type Subject, trial } from "../../harness/index.js";
import { withQueues } from "../postgres/queues.js";
import { fillBacklog } from "./backlog.js";
import { openSite } from "./site.js";

export const STATEMENTS = "statements";
const JOBS = 10_000;
/** The ms between the opening of one tab and the next. */
const APART = 250;

/** So many tabs show the overview for `ms`, and each refreshes when its page says to. */
export function openTabs(url: string, ms: number): Subject {
  return withQueues(url, async ({ producer, schema }, tabs) => {
    await fillBacklog(producer, JOBS);
    const [{ Pool }, { PostgresQueue }] = await Promise.all([import("pg"), import("@dispatchq/postgres")]);
    const pool = new Pool({ connectionString: url });
    const queue = await PostgresQueue.open({ pool, schema });
    return trial({
      async run() {
        const site = await openSite(queue);
        const end = performance.now() + ms;
        let statements = 0;
        // The queue borrows a connection for each statement.
        pool.on("acquire", () => statements++);
        const tab = async (opensIn: number): Promise<void> => {
          for (let wait = opensIn; performance.now() + wait < end; ) {
            await sleep(wait);
            wait = (await site.get("/", true)).refreshIn ?? Infinity;
          }
        };
        await Promise.all(Array.from({ length: tabs }, (_, n) => tab(n * APART)));
        site.close();
        return statements;
      },
      check: (statements) => assert(statements > 0),
      figures: (statements) => ({ [STATEMENTS]: statements }),
      close: () => queue.close().then(() => pool.end()),
    });
  });
}
