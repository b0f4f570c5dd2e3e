import type { OrderingOptions } from "@dispatchq/ordering";
import { resourcesOf } from "../jobs/resources.js";

/** What `describe_line` in `sql/operations/inspect/line.sql` returns. */
export interface LineRow {
  resource: string;
  heads: number[];
  details: OrderingOptions;
}

export type LineName = { reason: "key"; key: string | number } | { reason: "path"; path: string };

/** The key or path that a line is for, as its first owner spelt it. */
export function nameOfLine({ resource, details }: LineRow): LineName {
  const owns = `{${resource}}`;
  if (resource.startsWith("-")) {
    const path = [details.path].flat().find((path) => resourcesOf(undefined, path).owns === owns);
    return { reason: "path", path: path as string };
  }
  const key = [details.key].flat().find((key) => resourcesOf(key, undefined).owns === owns);
  return { reason: "key", key: key as string | number };
}
