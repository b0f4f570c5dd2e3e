import type { NewJob, PostgresQueue } from "@dispatchq/postgres";
import { handlers, MINUTE, ordinaryJob } from "./shop.js";

const times = (count: number, job: (n: number) => NewJob): NewJob[] =>
  Array.from({ length: count }, (_, n) => job(n));

/** Plays through the last hour, on the queue's own clock. It leaves jobs in every state, and some troubles to cure. */
export async function playHistory(queue: PostgresQueue): Promise<void> {
  await queue.setLimit("tenant", { concurrency: 2 });
  await queue.setLimit("tenant", { concurrency: 5 }, { key: "globex" });
  await queue.setLimit("host", { concurrency: 4, rate: { limit: 100, interval: MINUTE } });

  const events: Record<number, () => Promise<unknown>> = {
    5: () => queue.add("order", { order: 7001, total: 84, items: ["kettle"] }),
    30: () =>
      queue.add("order", { order: 7002, total: 2490, items: ["desk", "lamp"] }, { unique: "order 7002" }),
    44: () => stickAKey(queue),
    52: () => queue.add("order", { order: 7003, total: 129, items: ["chair"] }),
    55: () => queue.addMany(times(3, (n) => webhook("initech", n))),
  };
  const world = { mailIsDown: false, isPast: true };
  let added = 0;
  for (let minute = 0; minute < 60; minute++) {
    world.mailIsDown = minute >= 35 && minute < 41;
    await events[minute]?.();
    const jobs = Math.round(22 + 8 * Math.sin(minute / 7) + ((minute * 7) % 9));
    await queue.addMany(times(jobs, () => ordinaryJob(added++)));
    if (minute === 59) await leaveWaiting(queue);
    await queue.work(handlers(world)).drain();
    await queue.advance(MINUTE);
  }

  await queue.addMany(
    times(240, (n) => ({ name: "export", payload: { report: n, rows: 40_000 }, uses: { tenant: "acme" } })),
  );
  await queue.schedule("nightly reindex", {
    cron: "0 3 * * *",
    timeZone: "Europe/Berlin",
    name: "reindex",
    payload: { all: true },
  });
  await queue.schedule("heartbeat", {
    cron: "*/5 * * * *",
    name: "webhook",
    payload: { url: "https://status.example/ping" },
  });
}

function stickAKey(queue: PostgresQueue): Promise<unknown> {
  const invoice = (n: number): NewJob => ({
    name: "invoice",
    payload: { account: 4021, taxCode: n === 0 ? "XI" : "GB" },
    key: "account 4021",
    holdOnFailure: true,
  });
  return queue.addMany(times(13, invoice));
}

async function leaveWaiting(queue: PostgresQueue): Promise<void> {
  await queue.pause("newsletter");
  await queue.addMany(times(120, (n) => ({ name: "newsletter", payload: { issue: 12, reader: n } })));
  await queue.backOff("host", "hooks.hooli.example", 45 * MINUTE);
  await queue.addMany(times(18, (n) => webhook("hooli", n)));
  await queue.addMany(times(8, (n) => ({ ...ordinaryJob(5 * n + 2), delay: (n + 1) * 120 * MINUTE })));
  await queue.cancel({
    id: await queue.add("mail", { order: 7003, template: "reminder" }, { delay: 60 * MINUTE }),
  });
}

function webhook(tenant: string, event: number): NewJob {
  const host = `hooks.${tenant}.example`;
  return {
    name: "webhook",
    payload: { url: `https://${host}/orders`, event },
    uses: { host },
    retry: { attempts: 12, delay: MINUTE },
  };
}
