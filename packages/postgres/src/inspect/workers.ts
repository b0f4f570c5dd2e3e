import type { Store } from "../database/store.js";
import { givenName } from "../jobs/names.js";
import type { WorkerInfo } from "./types.js";

type Row = Omit<WorkerInfo, "startedAt" | "heardAt"> & { startedAt: number; heardAt: number };

export async function listWorkers(store: Store): Promise<WorkerInfo[]> {
  const rows = await store.run<Row[]>("list_workers");
  return rows.map((row) => ({
    ...row,
    names: row.names.map(givenName),
    startedAt: new Date(row.startedAt),
    heardAt: new Date(row.heardAt),
  }));
}
