// The queue's one filter, to and from a URL.
import type { JobFilter, JobState } from "@dispatchq/postgres";
import { readers, STATES, UsageError, words } from "@dispatchq/postgres/internal";
import type { Fields } from "./fields.js";

/** A `JobFilter` whose `uses` is one key of one limit, as two fields. */
export interface Filter extends Omit<JobFilter<string, JobState>, "uses"> {
  limit?: string;
  limitKey?: string;
}

/** Each field but `state`, with its label. */
export const FILTER_LABELS = {
  name: "Name",
  key: "Key",
  error: "Error contains",
  id: "Id",
  path: "Path",
  composition: "Composition",
  unique: "Unique value",
  coalesce: "Coalesce value",
  limit: "Limit",
  limitKey: "Limit key",
} satisfies Record<Exclude<keyof Filter, "state">, string>;

/** Has only the fields that were given. `others` are the query's fields that are no part of the filter. */
export function readFilter(query: Fields, others: string[] = []): Filter {
  query.refuseAllBut(["state", ...Object.keys(FILTER_LABELS), ...others]);
  const filter: Filter = {
    state: query.read("state", readers.choice(STATES)),
    ...Object.fromEntries(Object.keys(FILTER_LABELS).map((field) => [field, query.text(field)])),
    id: query.read("id", readers.whole),
    composition: query.read("composition", readers.number),
  };
  return Object.fromEntries(Object.entries(filter).filter(([, value]) => value !== undefined));
}

/** The queue itself refuses a finished state where it takes none. */
export function forQueue({ limit, limitKey, ...rest }: Filter): JobFilter {
  const uses = usesOf(limit, limitKey);
  return (uses === undefined ? rest : { ...rest, uses }) as JobFilter;
}

export function usesOf(limit: string | undefined, key: string | undefined): JobFilter["uses"] {
  if (limit !== undefined) return { [limit]: key ?? "" };
  if (key !== undefined) throw new UsageError("a limit key needs a limit");
  return undefined;
}

/** The jobs of a group of errors, whose `message` has `#` for whatever differs. The longest piece between those stands for it. */
export function errorFilter({ name, message }: { name: string; message: string }): Filter {
  const pieces = words.withoutUrls(message).split(/#|(?<=postgres(?:ql)?:\/\/)/i);
  return {
    name,
    error: pieces.reduce((longest, piece) => (piece.length > longest.length ? piece : longest)),
  };
}

export function isFinished(state: JobState | undefined): boolean {
  return state === "succeeded" || state === "discarded";
}
