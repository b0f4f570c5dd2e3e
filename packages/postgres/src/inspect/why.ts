import { checkInteger } from "@dispatchq/core";
import type { Store } from "../database/store.js";
import type { JobState } from "../types.js";
import { type LineRow, nameOfLine } from "./line.js";
import type { Why } from "./types.js";

/** What `sql/operations/inspect/why.sql` returns. A finished job has only its state. */
interface Row {
  state: JobState;
  line?: LineRow | null;
  until?: string | null;
  children?: number[];
}

export async function whyWaiting(store: Store, id: number): Promise<Why | undefined> {
  checkInteger("id", id, 1);
  const row = await store.run<Row | null>("why", { id });
  if (row === null) return undefined;
  const { state, line, until, children = [] } = row;
  if (state !== "queued" && state !== "blocked" && state !== "delayed")
    return { reason: state, waitsFor: state === "running" ? children : [] };
  if (until) return { reason: "time", until: new Date(until), waitsFor: [] };
  if (line) return { ...nameOfLine(line), waitsFor: line.heads };
  return { reason: "worker", waitsFor: [] };
}
