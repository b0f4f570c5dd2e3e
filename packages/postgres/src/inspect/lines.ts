import type { Store } from "../database/store.js";
import { getJob } from "../jobs/manage.js";
import type { FinishedJob, UnfinishedJob } from "../types.js";
import { type LackRow, type LineName, type LineRow, nameOfLack, nameOfLine } from "./line-names.js";

export type JobSummary = Pick<UnfinishedJob | FinishedJob, "id" | "name" | "state" | "error">;

/** The jobs that wait for one key, path, limit key or failed job. */
export type Line = (LineName | ({ reason: "limit" } & ReturnType<typeof nameOfLack>) | { reason: "job" }) & {
  waiting: number;
  /** `waiting` comes from a sample. */
  estimated: boolean;
  /** The first job in the line, if there is one. */
  head: JobSummary | undefined;
};

/** The longest lines of every kind, longest first. */
export async function longestLines(store: Store, limit: number): Promise<Line[]> {
  const kinds = await Promise.all([keyLines, limitLines, failedNeeds].map((lines) => lines(store, limit)));
  return kinds
    .flat()
    .sort((one, other) => other.waiting - one.waiting)
    .slice(0, limit);
}

export async function limitLines(store: Store, limit: number): Promise<Line[]> {
  const rows = await store.run<{ lack: LackRow; waiting: number }[]>("limit_lines", { limit });
  return Promise.all(
    rows.map(async ({ lack, waiting }): Promise<Line> => {
      const head = await summaryOf(store, lack.heads[0]);
      return { reason: "limit", ...nameOfLack(lack), waiting, estimated: false, head };
    }),
  );
}

async function keyLines(store: Store, limit: number): Promise<Line[]> {
  type Row = { line: LineRow; waiting: number; estimated: boolean };
  const rows = await store.run<Row[]>("key_lines", { limit });
  return Promise.all(
    rows.map(async ({ line, ...length }) => ({
      ...nameOfLine(line),
      ...length,
      head: await summaryOf(store, line.heads[0]),
    })),
  );
}

async function failedNeeds(store: Store, limit: number): Promise<Line[]> {
  const rows = await store.run<{ id: number; waiting: number }[]>("failed_needs", { limit });
  return Promise.all(
    rows.map(async ({ id, waiting }): Promise<Line> => {
      return { reason: "job", waiting, estimated: false, head: await summaryOf(store, id) };
    }),
  );
}

async function summaryOf(store: Store, id: number | undefined): Promise<JobSummary | undefined> {
  const job = id === undefined ? undefined : await getJob(store, id);
  return job && { id: job.id, name: job.name, state: job.state, error: job.error };
}
