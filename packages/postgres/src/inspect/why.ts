import { checkInteger } from "@dispatchq/core";
import type { Store } from "../database/store.js";
import type { JobState } from "../types.js";
import { type LackRow, type LineRow, nameOfLack, nameOfLine } from "./line-names.js";
import type { Why } from "./types.js";

/** What `sql/functions/inspect/why.sql` returns. A finished job has only its state. */
interface Row {
  state: JobState;
  line?: LineRow | null;
  dueAt?: number | null;
  needs?: number[];
  paused?: boolean;
  limit?: LackRow | null;
  children?: number[];
}

export async function whyWaiting(store: Store, id: number): Promise<Why | undefined> {
  checkInteger("id", id, 1);
  const row = await store.read<Row | null>("why", { id });
  if (row === null) return undefined;
  const { state, dueAt, needs = [], line, paused, limit, children = [] } = row;
  if (state !== "queued" && state !== "blocked" && state !== "delayed")
    return { reason: state, waitsFor: state === "running" ? children : [] };
  if (dueAt) return { reason: "time", until: new Date(dueAt), waitsFor: [] };
  if (needs.length > 0) return { reason: "job", waitsFor: needs };
  if (line) return { ...nameOfLine(line), waitsFor: line.heads };
  if (paused) return { reason: "pause", waitsFor: [] };
  if (limit) return { reason: "limit", ...nameOfLack(limit), waitsFor: limit.heads };
  return { reason: "worker", waitsFor: [] };
}
