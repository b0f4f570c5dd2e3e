// Where each page is, below the base.
import type { Filter } from "./filter.js";

export type Query = Record<string, string | number | undefined>;

/** Leaves out the fields that are empty. */
export function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).filter(([, value = ""]) => value !== "");
  if (given.length === 0) return path;
  const params = new URLSearchParams(given.map(([name, value]): [string, string] => [name, String(value)]));
  return `${path}${path.includes("?") ? "&" : "?"}${params}`;
}

export const paths = {
  jobs: (filter: Filter & { after?: number }): string => withQuery("/jobs", { ...filter }),
  job: (id: number): string => `/jobs/${id}`,
  change: (change: string, filter: Filter): string => withQuery(`/jobs/${change}`, { ...filter }),
  add: (name?: string): string => withQuery("/jobs/add", { name }),
  send: (id: number, event?: string): string => withQuery("/jobs/send", { id, event }),
  pause: (name: string): string => withQuery("/pause", { name }),
  resume: (name: string): string => withQuery("/resume", { name }),
  limit: (limit: string, key?: string): string => withQuery("/limits/change", { limit, key }),
  endBackOff: (limit: string, key?: string): string => withQuery("/limits/end-back-off", { limit, key }),
};
