import type { Store } from "../database/store.js";
import { givenName } from "../jobs/names.js";
import {
  type JobSummary,
  type LineName,
  type LineRow,
  nameOfLack,
  nameOfLine,
  type SummaryRow,
} from "./line-names.js";
import type { StatsReply } from "./stats.js";

type Kind = LineName | ({ reason: "limit" } & ReturnType<typeof nameOfLack>) | { reason: "job" };

interface Length {
  waiting: number;
  /** `waiting` comes from a sample. */
  estimated: boolean;
}

/** The jobs that wait for one key, path, limit key or failed job. `head` is the first in the line, if there is one. */
export type Line = Kind & Length & { head?: JobSummary };

export function limitLines(rows: StatsReply["limitLines"]): Line[] {
  return rows.map(({ lack, waiting, head }) => ({
    reason: "limit",
    ...nameOfLack(lack),
    waiting,
    estimated: false,
    head: summaryOf(head),
  }));
}

export async function keyLines(store: Store, jobs: number, limit: number): Promise<Line[]> {
  type Row = Length & { line: LineRow; head: SummaryRow };
  const rows = await store.run<Row[]>("longest_key_lines", { jobs, limit });
  return rows.map(({ line, head, ...length }) => ({ ...nameOfLine(line), ...length, head: summaryOf(head) }));
}

export async function failedNeeds(store: Store, limit: number): Promise<Line[]> {
  const rows = await store.run<{ head: SummaryRow; waiting: number }[]>("failed_needs", { limit });
  return rows.map(({ head, waiting }) => ({
    reason: "job",
    waiting,
    estimated: false,
    head: summaryOf(head),
  }));
}

function summaryOf(row: SummaryRow): JobSummary | undefined {
  return row === null ? undefined : { ...row, name: givenName(row.name), error: row.error ?? undefined };
}
