import type { Store } from "../database/store.js";
import { getJob } from "../jobs/manage.js";
import type { FinishedJob, UnfinishedJob } from "../types.js";
import { type LineName, type LineRow, nameOfLack, nameOfLine } from "./line-names.js";
import type { StatsReply } from "./stats.js";

export type JobSummary = Pick<UnfinishedJob | FinishedJob, "id" | "name" | "state" | "error">;

type Kind = LineName | ({ reason: "limit" } & ReturnType<typeof nameOfLack>) | { reason: "job" };

interface Length {
  waiting: number;
  /** `waiting` comes from a sample. */
  estimated: boolean;
}

/** The jobs that wait for one key, path, limit key or failed job. `head` is the first in the line, if there is one. */
export type Line = Kind & Length & { head?: JobSummary };

export function limitLines(store: Store, rows: StatsReply["limitLines"]): Promise<Line[]> {
  return withHeads(
    store,
    rows.map(({ lack, waiting }) => [
      { reason: "limit", ...nameOfLack(lack), waiting, estimated: false },
      lack.heads,
    ]),
  );
}

export async function keyLines(store: Store, jobs: number, limit: number): Promise<Line[]> {
  const rows = await store.run<({ line: LineRow } & Length)[]>("key_lines", { jobs, limit });
  return withHeads(
    store,
    rows.map(({ line, ...length }) => [{ ...nameOfLine(line), ...length }, line.heads]),
  );
}

export async function failedNeeds(store: Store, limit: number): Promise<Line[]> {
  const rows = await store.run<{ id: number; waiting: number }[]>("failed_needs", { limit });
  return withHeads(
    store,
    rows.map(({ id, waiting }) => [{ reason: "job", waiting, estimated: false }, [id]]),
  );
}

/** One after another, as a further connection would cost more than all of them. */
async function withHeads(store: Store, found: [line: Line, heads: number[]][]): Promise<Line[]> {
  const lines: Line[] = [];
  for (const [line, heads] of found) {
    const job = heads.length === 0 ? undefined : await getJob(store, heads[0]);
    lines.push({ ...line, head: job && { id: job.id, name: job.name, state: job.state, error: job.error } });
  }
  return lines;
}
