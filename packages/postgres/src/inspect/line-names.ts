import type { Use } from "@dispatchq/core";
import type { OrderingOptions } from "@dispatchq/ordering";
import { resourcesOf } from "../jobs/resources.js";
import type { FinishedJob, JobError, UnfinishedJob } from "../types.js";

// The rows here come from `sql/functions/inspect/lines.sql`.

export type JobSummary = Pick<UnfinishedJob | FinishedJob, "id" | "name" | "state" | "error">;

/** What `summary_of` returns. */
export type SummaryRow = (Omit<JobSummary, "error"> & { error: JobError | null }) | null;

/** What `describe_key_line` returns. */
export interface LineRow {
  key: string;
  heads: number[];
  details: OrderingOptions;
}

export type LineName = { reason: "key"; key: string | number } | { reason: "path"; path: string };

/** The key or path that a line is for, as its first owner spelt it. */
export function nameOfLine({ key: number, details }: LineRow): LineName {
  const owns = `{${number}}`;
  if (number.startsWith("-")) {
    const path = [details.path].flat().find((path) => resourcesOf(undefined, path).owns === owns);
    return { reason: "path", path: path as string };
  }
  const key = [details.key].flat().find((key) => resourcesOf(key, undefined).owns === owns);
  return { reason: "key", key: key as string | number };
}

/** What `describe_lack` returns. */
export interface LackRow {
  details: { uses: Use[] };
  use: number;
  roomAt: number | null;
  heads: number[];
}

export function nameOfLack({ details, use, roomAt }: LackRow): { limit: string; key: string; until?: Date } {
  const { limit, key } = details.uses[use];
  return roomAt === null ? { limit, key } : { limit, key, until: new Date(roomAt) };
}
