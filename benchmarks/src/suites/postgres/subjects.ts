import type { Lookup, Settings, Subject } from "../../harness/index.js";
import { bullMqOnPostgres, bullMqOnRedis } from "./bullmq.js";
import { type Entrant, TENANT_LIMIT } from "./contender.js";
import { dispatchq, graphile, graphilePolling, graphileTuned, pgBoss } from "./on-postgres.js";
import { groupMq } from "./on-redis.js";
import { scratch } from "./scratch.js";
import type { Scenario } from "./trials.js";

export const OURS = "dispatchq";
export const DEFAULT = "graphile-worker";
export const TUNED = "graphile-worker tuned";
export const POLLING = "graphile-worker fast poll";
export const BOSS = "pg-boss";
export const BULL = "BullMQ";
export const BULL_ON_POSTGRES = "BullMQ on PostgreSQL";
export const GROUP = "GroupMQ";

/** pg-boss with `groupConcurrency`, at each batch size that may be its best. */
export const GROUPED_BOSSES = Object.fromEntries(
  [100, 250, 500, 1000].map((batchSize) => [
    `pg-boss by ${batchSize}`,
    pgBoss({ batchSize, groupConcurrency: TENANT_LIMIT }),
  ]),
);
/** pg-boss with no groups, at the batch sizes above `BOSS`'s that may be its best. */
export const LARGER_BOSSES = Object.fromEntries(
  [1000, 2000].map((batchSize) => [`pg-boss ungrouped by ${batchSize}`, pgBoss({ batchSize })]),
);
const RUNS_PG_BOSS = Number.parseInt(process.versions.node, 10) >= 22;

/** How many times as fast ours is as the fastest of these peers, at the worst size. */
export function leadOver(results: Lookup, workload: string, peers: string[]): number {
  return Math.min(...peers.flatMap((peer) => results.speedups(workload, OURS, peer)));
}

/** Ours, and those of the named peers that can run with these settings. */
export type Among = (scenario: Scenario, ...peers: string[]) => Record<string, Subject>;

export function subjectsOn(url: string, { redis }: Settings, ours = dispatchq()): Among {
  const entrants: Record<string, Entrant> = {
    [OURS]: ours,
    [DEFAULT]: graphile,
    [TUNED]: graphileTuned,
    [POLLING]: graphilePolling,
    [BULL_ON_POSTGRES]: bullMqOnPostgres,
    ...(RUNS_PG_BOSS && { [BOSS]: pgBoss({ batchSize: 500 }), ...LARGER_BOSSES, ...GROUPED_BOSSES }),
    ...(redis && { [BULL]: bullMqOnRedis(redis), [GROUP]: groupMq(redis) }),
  };
  return (scenario, ...peers) =>
    Object.fromEntries(
      [OURS, ...peers]
        .filter((name) => name in entrants)
        .map((name) => [name, subject(url, entrants[name], scenario)]),
    );
}

function subject(url: string, entrant: Entrant, scenario: Scenario): Subject {
  return async (size) => {
    const place = await scratch(url);
    const queue = await entrant(place);
    const steps = await scenario(queue, place, size);
    const close = async (): Promise<void> => {
      await steps.close?.();
      await queue.close();
      await place.close();
    };
    return { ...steps, close };
  };
}
