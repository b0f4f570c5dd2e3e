// A queue that has kept a great many finished jobs.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { ListFilter, NewJob } from "@dispatchq/postgres";
import { type Figures, median, type Subject, type Trial, trial } from "../../harness/index.js";
import { claimTimes } from "./backlog.js";
import { inTables } from "./on-postgres.js";
import { openQueues, type Queues, withQueues } from "./queues.js";
import { copyRows, countRows } from "./scratch.js";
import { timeOnce } from "./trials.js";

export const KEEP = 7 * 86_400_000;
export const LOOKUPS = ["get", "a page by key", "a page by unique", "a page by composition"] as const;
export const THROUGHPUT = "throughput, ms";
export const CLAIM = "claim, ms";
export const BARE_CLAIM = "claim with none kept, ms";
export const REMOVAL = "removal, µs a job";

const NAMES = Array.from({ length: 20 }, (_, n) => `task-${n}`);
const MINUTES = 1440;
const PAGE = 100;
const KEYS = 700;
/** One job in so many really runs. The rest are copies of its rows. */
const COPIES = 100;
/** A row of `finished` holds the ids of one block, so a copy must move them by whole blocks. */
const BLOCK = 512;
/** One job in so many expires. */
const EXPIRING = 5;

/** The jobs that really ran, and how far apart the ids of their copies are. */
interface Originals {
  ids: number[];
  stride: number;
}

function nthJob(n: number): NewJob {
  const options = { key: n % KEYS, unique: `order ${n}`, composition: Math.floor(n / PAGE), keep: KEEP };
  return { name: NAMES[n % NAMES.length], payload: { n }, ...options };
}

/** The copies are older than the originals, so a scan in id order would come to those last. */
async function fillKept(queues: Queues, size: number): Promise<Originals> {
  const { producer, consumer, client, schema } = queues;
  const count = size / COPIES;
  const stride = BLOCK * Math.ceil(count / BLOCK);
  await client.query(`select setval('${schema}.ids', ${COPIES * stride})`);
  const ids = await producer.addMany(Array.from({ length: count }, (_, n) => nthJob(n)));
  await consumer.work(Object.fromEntries(NAMES.map((name) => [name, () => ({ sent: true })]))).drain();

  const earlier = (column: string): string => `${column} - copy * ${stride}`;
  const expires_at = "expires_at - copy * interval '1 minute'";
  await copyRows(queues, "kept", COPIES - 1, {
    id: earlier("id"),
    composition: earlier("composition"),
    value_hash: "value_hash # copy",
    expires_at,
  });
  await copyRows(queues, "finished", COPIES - 1, {
    first_id: earlier("first_id"),
    ids: `array(select ${earlier("id")} from unnest(ids) id)`,
    expires_at,
  });
  await inTables(queues, ["kept", "finished"]).settle();
  assert.equal(await countRows(queues, "kept"), size);
  return { ids, stride };
}

function lookups({ producer }: Queues, { ids }: Originals): Record<(typeof LOOKUPS)[number], Trial> {
  const n = ids.length - 1;
  const { key, unique, composition } = nthJob(n) as { key: number; unique: string; composition: number };
  const page = (filter: ListFilter, length: number): Trial =>
    trial({
      run: () => producer.list({ ...filter, state: "succeeded" }),
      check(jobs) {
        assert.equal(jobs.length, length);
        for (const job of jobs) assert.deepEqual({ ...job, ...filter }, job);
      },
    });
  return {
    get: trial({
      run: () => producer.get(ids[n]),
      check: (job) => assert.deepEqual(job?.payload, { n }),
    }),
    "a page by key": page({ key }, PAGE),
    "a page by unique": page({ unique }, 1),
    "a page by composition": page({ composition }, PAGE),
  };
}

/** Every name has ended jobs in every minute. */
async function fullDay({ producer, client, schema }: Queues): Promise<Trial> {
  await client.query(`truncate ${schema}.tallies, ${schema}.new_tallies`);
  await client.query(
    `insert into ${schema}.tallies (minute, name, succeeded, failed)
    select date_trunc('minute', now()) - ago * interval '1 minute', name, 35, 1
    from generate_series(${MINUTES - 1}, 0, -1) ago, unnest($1::text[]) name`,
    [NAMES],
  );
  return trial({
    run: () => producer.throughput(),
    check: (rows) => assert.equal(rows.length, MINUTES * NAMES.length),
  });
}

/** The oldest jobs expire, and a worker that starts removes them. */
function removal(queues: Queues, { ids, stride }: Originals, size: number): Trial {
  const { consumer, client, schema, finds } = queues;
  const firstToStay = ids[0] - stride * (COPIES - 1 - COPIES / EXPIRING);
  // From the end that is removed last, so that looking steps over no dead rows.
  const anyExpired = `select from ${schema}.kept where expires_at <= now() order by expires_at desc`;
  return trial({
    async prepare() {
      for (const [table, id] of Object.entries({ kept: "id", finished: "first_id" })) {
        await client.query(
          `update ${schema}.${table} set expires_at = expires_at - interval '${KEEP} ms' where ${id} < ${firstToStay}`,
        );
      }
      await inTables(queues, ["kept", "finished"]).settle();
    },
    async run() {
      consumer.work({ task() {} });
      while (await finds(anyExpired)) await sleep(10);
    },
    check: async () => assert.equal(await countRows(queues, "kept"), size - size / EXPIRING),
  });
}

/** One fill gives every figure. The removal uses it up, so the case can run only once. */
export function amongKept(url: string, repeats: number): Subject {
  async function medianTime(steps: Trial): Promise<number> {
    const times: number[] = [];
    while (times.length < repeats) times.push(await timeOnce(steps));
    return median(times);
  }
  return withQueues(url, async (queues, size) => {
    const originals = await fillKept(queues, size);
    const bare = await openQueues(url);
    return trial({
      async run() {
        const figures: Figures = {};
        for (const [name, steps] of Object.entries(lookups(queues, originals)))
          figures[`${name}, ms`] = await medianTime(steps);
        figures[THROUGHPUT] = await medianTime(await fullDay(queues));
        [figures[CLAIM], figures[BARE_CLAIM]] = await claimTimes([queues.consumer, bare.consumer], repeats);
        figures[REMOVAL] = (1000 * (await timeOnce(removal(queues, originals, size)))) / (size / EXPIRING);
        return figures;
      },
      // Each figure's own trial has checked its output.
      check() {},
      figures: (figures) => figures,
      close: bare.close,
    });
  });
}
