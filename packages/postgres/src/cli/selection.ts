import type { Store } from "../database/store.js";
import { matchJobs, UNFINISHED } from "../jobs/filter.js";
import type { JobFilter } from "../types.js";
import { type Flag, one, toggle } from "./flags.js";
import { choice, number, text, UsageError, whole } from "./readers.js";

/** `LIMIT[=KEY]`, as often as it is given. */
export function usesFlag(help: string): Flag<Record<string, string>> {
  const use = (text: string): [limit: string, key: string] => {
    const [limit, ...key] = text.split("=");
    return [limit, key.join("=")];
  };
  return { help, value: "LIMIT[=KEY]", repeats: true, read: (texts) => Object.fromEntries(texts.map(use)) };
}

/** The fields of a `JobFilter`, but for its id and state. */
export const FILTER_FLAGS = {
  name: one("NAME", text, "jobs of this name"),
  key: one("KEY", text, "jobs with this key"),
  path: one("PATH", text, "jobs with this path, or one under it"),
  composition: one("N", number, "jobs of this composition"),
  unique: one("VALUE", text, "jobs with this unique value"),
  coalesce: one("VALUE", text, "jobs with this coalesce value"),
  uses: usesFlag("jobs that use this key of a limit"),
  error: one("TEXT", text, "jobs with this text in their error's message"),
};

export const STATE_FLAG = { state: one("STATE", choice(UNFINISHED), UNFINISHED.join(", ")) };
export const YES_FLAG = { yes: toggle("go ahead; without it, say how many jobs would change") };

/** The ids that a command was given, in order. It takes those or a filter. */
export function idsIn(operands: string[], filter: object): number[] {
  const [field] = Object.keys(filter);
  if (operands.length > 0 && field !== undefined)
    throw new UsageError(`give ids or --${field}, but not both`);
  return [...new Set(operands.map((operand) => whole(operand, "ID")))].sort((one, other) => one - other);
}

/** As `idsIn`, for a command that must be told which jobs to change. */
export function chosenIds(verb: string, operands: string[], filter: object): number[] {
  if (operands.length === 0 && Object.keys(filter).length === 0)
    throw new UsageError(`say which jobs to ${verb}: ids, or a flag such as --name or --state`);
  return idsIn(operands, filter);
}

/** The ids of the jobs that were named, which must all be unfinished, or else of those that match. */
export async function unfinishedIds(store: Store, filter: JobFilter, named: number[]): Promise<number[]> {
  const { ids } = await matchJobs(store, filter, named);
  const missing = named.find((id) => !ids.includes(id));
  if (missing !== undefined) throw new Error(`job ${missing} has finished, or is not on record`);
  return ids;
}

/** Stops a command that would change many jobs, to say how many. */
export function askFirst(change: string): never {
  throw new Error(`this would ${change}; add --yes to go ahead`);
}
