import { number, one, text, toggle, UsageError, whole } from "./flags.js";

/** The fields of a `JobFilter`. */
export const FILTER_FLAGS = {
  name: one("NAME", text, "jobs of this name"),
  key: one("KEY", text, "jobs with this key"),
  path: one("PATH", text, "jobs with this path, or one under it"),
  composition: one("N", number, "jobs of this composition"),
  error: one("TEXT", text, "jobs with this text in their error's message"),
};

export const YES_FLAG = { yes: toggle("go ahead; without it, say how many jobs would change") };

/** The ids that a command was given, in order. It takes those or a filter. */
export function idsIn(operands: string[], filter: object): number[] {
  const [field] = Object.keys(filter);
  if (operands.length > 0 && field !== undefined)
    throw new UsageError(`give ids or --${field}, but not both`);
  return [...new Set(operands.map((operand) => whole(operand, "ID")))].sort((one, other) => one - other);
}

/** Stops a command that would change many jobs, to say how many. */
export function askFirst(change: string): never {
  throw new Error(`this would ${change}; add --yes to go ahead`);
}
