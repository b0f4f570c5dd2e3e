import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { counts, range, until } from "../test/suite/harness.js";
import { ROUTES } from "./routes.js";
import { crashServer, kill, stage } from "./stage.js";

const LEASE = 800;
const ROUNDS = 40;
const WORKER = { work: { lease: LEASE, concurrency: 6 } };
const PRODUCER = { produce: { jobs: 20_000, keys: 30 } };

/** Two producers and three workers, with a seeded series of kills and freezes, and a server crash halfway. */
async function wreakHavoc({ spawn, events }) {
  const roles = [PRODUCER, PRODUCER, WORKER, WORKER, WORKER];
  const actors = roles.map(spawn);
  await until(() => expect(events("ready")).toHaveLength(roles.length));
  const blows = fc.sample(
    fc.record({ victim: fc.nat(4), freeze: fc.boolean(), after: fc.integer({ min: 200, max: 600 }) }),
    {
      seed: 6,
      numRuns: ROUNDS,
      unbiased: true,
    },
  );
  const thaws = [];
  for (const [round, { victim, freeze, after }] of blows.entries()) {
    await sleep(after);
    const actor = actors[victim];
    if (round === ROUNDS / 2) {
      await crashServer();
    } else if (freeze) {
      actor.kill("SIGSTOP");
      thaws.push(sleep(2 * LEASE).then(() => actor.kill("SIGCONT")));
    } else {
      await kill(actor);
      actors[victim] = spawn(roles[victim]);
    }
  }
  await Promise.all(thaws);

  // Every freeze so far may have caught its worker between jobs.
  const [producers, workers] = [actors.slice(0, 2), actors.slice(2)];
  for (let tries = 0; tries < 20 && events("lost").length === 0; tries++) {
    for (const worker of workers) worker.kill("SIGSTOP");
    await sleep(2 * LEASE);
    for (const worker of workers) worker.kill("SIGCONT");
    await sleep(100);
  }
  await Promise.all(producers.map(kill));
}

test.for(ROUTES)(
  "soak %s: no job is lost, no key runs out of order, no stale completion is accepted",
  async ([, url]) => {
    const context = await stage(url);
    const { queue, sql, events } = context;
    await wreakHavoc(context);
    await counts(queue, { queued: 0, blocked: 0, running: 0, delayed: 0, failed: 0 }, 60_000);

    const history = events().map((entry, at) => ({ ...entry, at }));
    const index = (kind, field) =>
      new Map(history.filter(({ event }) => event === kind).map((entry) => [entry[field], entry]));
    const [adding, added, starts, ends] = [
      index("adding", "tag"),
      index("added", "tag"),
      index("start", "token"),
      index("end", "token"),
    ];
    const rows = await sql(
      "select unnest(ids)::float8 as id, unnest(tokens)::float8 as token from §.finished",
    );
    const accepted = new Map(rows.map(({ id, token }) => [id, token]));
    const runs = [...starts.values()].sort((a, b) => a.token - b.token);

    // The faults did bite.
    expect(added.size).toBeGreaterThan(500);
    expect(runs.length).toBeGreaterThan(accepted.size);
    expect(events("lost").length).toBeGreaterThan(0);

    // Every acknowledged job ran to its end, and was recorded once.
    expect(accepted.size).toBe(rows.length);
    expect([...added.values()].filter(({ id }) => ends.get(accepted.get(id))?.id !== id)).toEqual([]);

    // Only a job's last claim was accepted, and no worker was told otherwise.
    expect(starts.size).toBe(events("start").length);
    expect(runs.filter(({ id, token }) => token > accepted.get(id))).toEqual([]);
    expect(events("complete").filter(({ id, token }) => token !== accepted.get(id))).toEqual([]);

    for (const key of range(30).map((n) => `key-${n}`)) {
      let previous = { id: undefined };
      let latestAdding = -1;
      for (const run of runs.filter((other) => other.key === key)) {
        if (previous.id !== undefined && previous.id !== run.id) {
          // The key moved on only after the accepted run had ended.
          expect(accepted.get(previous.id)).toBe(previous.token);
          expect(ends.get(previous.token).at).toBeLessThan(run.at);
        }
        // No job that ran before this one began to be added after this one had committed.
        latestAdding = Math.max(latestAdding, adding.get(run.tag).at);
        expect(added.get(run.tag)?.at ?? Infinity).toBeGreaterThan(latestAdding);
        previous = run;
      }
    }
    expect(await sql("select from §.holds")).toEqual([]);
  },
);
