import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import pg from "pg";
import { expect, onTestFinished } from "vitest";
import { until } from "../test/suite/harness.js";
import { DATABASE_URL } from "./routes.js";
import { crashServer, kill } from "./stage.js";

export const LEASE = 800;

/** As change-data-capture tools do. PostgreSQL then refuses to change a table that has no replica identity. */
export async function publishAllTables() {
  const run = async (text) => {
    const client = new pg.Client(DATABASE_URL);
    await client.connect();
    await client.query(text).finally(() => client.end());
  };
  await run("create publication everything for all tables");
  onTestFinished(() => run("drop publication everything"));
}

/** Has an actor close its queue with a timeout, as on SIGTERM, and waits until it has exited. */
export async function retire(actor) {
  const exited = once(actor, "exit");
  actor.kill("SIGTERM");
  await exited;
}

/**
 * Runs these actors under a seeded series of kills, freezes and clean deploys, with a server crash halfway.
 * It leaves the workers running.
 */
export async function wreakHavoc({ spawn, events }, roles, rounds) {
  const actors = roles.map(spawn);
  await until(() => expect(events("ready")).toHaveLength(roles.length));
  const blow = fc.record({
    victim: fc.nat(roles.length - 1),
    kind: fc.constantFrom("kill", "kill", "freeze", "freeze", "deploy"),
    after: fc.integer({ min: 200, max: 600 }),
  });
  const blows = fc.sample(blow, { seed: 6, numRuns: rounds, unbiased: true });
  const recoveries = [];
  for (const [round, { victim, kind, after }] of blows.entries()) {
    await sleep(after);
    const actor = actors[victim];
    if (round === rounds / 2) {
      await crashServer();
    } else if (kind === "freeze") {
      actor.kill("SIGSTOP");
      recoveries.push(sleep(2 * LEASE).then(() => actor.kill("SIGCONT")));
    } else {
      if (kind === "kill") await kill(actor);
      else recoveries.push(retire(actor));
      actors[victim] = spawn(roles[victim]);
    }
  }
  await Promise.all(recoveries);

  // Every freeze so far may have caught its worker between jobs.
  const workers = actors.filter((_, index) => roles[index].work);
  for (let tries = 0; tries < 20 && events("lost").length === 0; tries++) {
    const worker = workers[tries % workers.length];
    worker.kill("SIGSTOP");
    await sleep(2 * LEASE);
    worker.kill("SIGCONT");
    await sleep(100);
  }
  await Promise.all(actors.filter((actor) => !workers.includes(actor)).map(kill));
}
