// The jobs of a small online shop.
import { setTimeout as sleep } from "node:timers/promises";
import type { Handlers, NewJob } from "@dispatchq/postgres";

export const MINUTE = 60_000;
const TENANTS = ["acme", "globex", "initech", "hooli"];
/** An order above this waits for someone to approve it. */
const NEEDS_APPROVAL = 1000;

/** The world outside the queue. */
export interface World {
  mailIsDown: boolean;
  /** While the past is played through, no job takes any time. */
  isPast: boolean;
}

export function handlers(world: World): Handlers {
  const takes = async (ms: number, signal: AbortSignal): Promise<void> => {
    if (!world.isPast) await sleep(ms * (0.5 + Math.random()), undefined, { signal });
  };
  return {
    async order({ order, total, items }: { order: number; total: number; items: string[] }, job) {
      const charge = await job.step("charge", () =>
        takes(400, job.signal).then(() => ({ charge: `ch_${order}`, total })),
      );
      const labels = await Promise.all(
        items.map((item) => job.call("pack", { order, item }, { step: `pack ${item}` })),
      );
      await job.sleep("time to change the order", 10 * MINUTE);
      if (total > NEEDS_APPROVAL) await job.waitFor("approval", { timeout: 3 * 24 * 60 * MINUTE });
      await job.step("ship", () => takes(400, job.signal));
      return { ...charge, labels };
    },
    async pack({ order, item }, job) {
      await takes(1500, job.signal);
      return { label: `${order}-${item}` };
    },
    async mail({ order }, job) {
      await takes(300, job.signal);
      if (world.mailIsDown) throw new Error(`HTTP 503 from the mail service, for message ${order}`);
    },
    async invoice({ account, taxCode }, job) {
      await takes(300, job.signal);
      // By the time that someone retries it, the tax table has been mended.
      if (world.isPast && taxCode === "XI")
        throw new RangeError(`no tax rate for ${taxCode}, on account ${account}`);
    },
    async export({ rows }: { rows: number }, job) {
      for (let part = 1; part <= 20; part++) {
        await takes(1500, job.signal);
        job.progress({ written: Math.round((rows * part) / 20), of: rows });
      }
    },
    async webhook({ url }, job) {
      await takes(200, job.signal);
      if (url.includes("initech")) throw new Error(`connect ETIMEDOUT ${new URL(url).host}:443`);
    },
    reindex: (_, job) => takes(800, job.signal),
    newsletter: (_, job) => takes(200, job.signal),
  };
}

/** The nth job of an ordinary day. */
export function ordinaryJob(n: number): NewJob {
  const tenant = TENANTS[n % TENANTS.length];
  if (n % 5 === 0)
    return { name: "invoice", payload: { account: n % 37, taxCode: "DE" }, key: `account ${n % 37}` };
  if (n % 5 === 1)
    return { name: "reindex", payload: { product: n % 101 }, path: `catalog/${tenant}/${n % 101}` };
  return {
    name: "mail",
    payload: { order: 10_000 + n, template: "receipt", to: `buyer${n % 89}@${tenant}.example` },
  };
}
