import { PostgresQueue } from "@dispatchq/postgres";
import { playHistory } from "./history.js";
import { handlers, MINUTE, ordinaryJob } from "./shop.js";

/** The ms between new jobs. */
const TRICKLE = 2000;

/** A queue in memory, with an hour behind it, two workers, and a trickle of new jobs. */
export async function startDemo(): Promise<{ queue: PostgresQueue; stop(): Promise<void> }> {
  const queue = await PostgresQueue.open({ memory: true, keep: 120 * MINUTE, retention: 120 * MINUTE });
  await playHistory(queue);

  const { export: exporting, ...others } = handlers({ mailIsDown: false, isPast: false });
  queue.work(others, { concurrency: 12 });
  queue.work({ export: exporting }, { concurrency: 16 });
  let added = 0;
  const trickle = setInterval(() => queue.addMany([ordinaryJob(added++)]), TRICKLE);
  return {
    queue,
    stop() {
      clearInterval(trickle);
      return queue.close({ timeout: 0 });
    },
  };
}
