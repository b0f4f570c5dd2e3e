import { checkOptions } from "@dispatchq/core";
import type { Store } from "../database/store.js";
import { timeOf } from "../jobs/conditions.js";
import type { Throughput } from "./types.js";

type Row = [minute: number, name: string, succeeded: number, failed: number];

export async function throughputOf(store: Store, options: { since?: Date }): Promise<Throughput[]> {
  checkOptions("options", options, ["since"]);
  const since = options.since === undefined ? undefined : timeOf("since", options.since);
  const rows = await store.run<Row[]>("throughput", { since });
  return rows
    .sort((one, other) => one[0] - other[0] || (one[1] < other[1] ? -1 : 1))
    .map(([minute, name, succeeded, failed]) => ({ minute: new Date(minute), name, succeeded, failed }));
}
