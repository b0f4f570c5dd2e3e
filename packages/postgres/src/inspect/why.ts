import { checkInteger } from "@dispatchq/core";
import type { Store } from "../database/store.js";
import { givenName } from "../jobs/names.js";
import type { JobState } from "../types.js";
import { type LackRow, type LineRow, nameOfLack, nameOfLine } from "./line-names.js";
import type { Why } from "./types.js";

/** What `sql/functions/inspect/why.sql` returns. A finished job has only its state. */
interface Row {
  state: JobState;
  line?: LineRow | null;
  dueAt?: number | null;
  wait?: WaitRow | null;
  needs?: number[];
  paused?: boolean;
  limit?: LackRow | null;
  children?: number[];
}

interface WaitRow {
  kind: "sleep" | "event" | "call";
  name: string;
  event: string;
  endsAt: number | null;
  calls: number[];
}

export async function whyWaiting(store: Store, id: number): Promise<Why | undefined> {
  checkInteger("id", id, 1);
  const row = await store.read<Row | null>("why", { id });
  if (row === null) return undefined;
  const { state, dueAt, wait, needs = [], line, paused, limit, children = [] } = row;
  if (state !== "queued" && state !== "blocked" && state !== "delayed")
    return { reason: state, waitsFor: state === "running" ? children : [] };
  if (dueAt && wait) return whyAsleep(wait);
  if (dueAt) return { reason: "time", until: new Date(dueAt), waitsFor: [] };
  if (needs.length > 0) return { reason: "job", waitsFor: needs };
  if (line) return { ...nameOfLine(line), waitsFor: line.heads };
  if (paused) return { reason: "pause", waitsFor: [] };
  if (limit) return { reason: "limit", ...nameOfLack(limit), waitsFor: limit.heads };
  return { reason: "worker", waitsFor: [] };
}

function whyAsleep({ kind, name, event, endsAt, calls }: WaitRow): Why {
  const [step, until] = [givenName(name), endsAt === null ? undefined : new Date(endsAt)];
  if (kind === "call") return { reason: "job", step, waitsFor: calls };
  if (kind === "sleep") return { reason: "sleep", step, until: until as Date, waitsFor: [] };
  return { reason: "event", step, event: givenName(event), until, waitsFor: [] };
}
