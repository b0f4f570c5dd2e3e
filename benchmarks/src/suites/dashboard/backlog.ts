import type { NewJob, PostgresQueue } from "@dispatchq/postgres";
import { fill } from "../postgres/queues.js";

const DAY = 86_400_000;

export const BACKLOG =
  "Of the jobs, 40% are on 700 keys, 40% in 200 tenants' limits, 10% delayed and 0.5% failed. No worker has looked at the waiting ones, and there is no vacuum by hand.";

function waiting(n: number): NewJob {
  const job = { name: `task ${n % 8}`, payload: { n } };
  const [line, tenth] = [Math.floor(n / 10), n % 10];
  if (tenth < 4) return { ...job, key: `key ${line % 700}` };
  if (tenth < 8) return { ...job, uses: { tenant: `tenant ${line % 200}` } };
  return tenth === 8 ? { ...job, delay: DAY } : job;
}

/** Fills a queue with so many jobs. The failed ones are the newest, which is the worst case for a list in order of id. */
export async function fillBacklog(queue: PostgresQueue, size: number): Promise<void> {
  const failed = Math.ceil(size / 200);
  await queue.setLimit("tenant", { concurrency: 5 });
  await fill(queue, size - failed, waiting);
  await fill(queue, failed, (n) => ({ name: "mail", payload: n }));
  await queue.work({ mail: (n) => Promise.reject(new Error(`HTTP 503 for message ${n}`)) }).drain();
  await queue.schedule("yearly", { cron: "0 0 1 1 *", name: "report" });
}
