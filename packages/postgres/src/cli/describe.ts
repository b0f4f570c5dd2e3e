import type { Why } from "../inspect/types.js";
import type { FinishedJob, JobError, UnfinishedJob } from "../types.js";
import { time } from "./text.js";

export function errorLine({ name, message }: JobError): string {
  return name === "Error" ? message : `${name}: ${message}`;
}

/** One value or several, as keys, paths and engines may be. */
export function listOf(values: unknown): string | undefined {
  return values === undefined ? undefined : [values].flat().join(", ");
}

/** `17 (mail, failed: no such user)`. */
export function jobLine({
  id,
  name,
  state,
  error,
}: Pick<UnfinishedJob | FinishedJob, "id" | "name" | "state" | "error">): string {
  return `${id} (${name}, ${state}${error && state !== "running" ? `: ${errorLine(error)}` : ""})`;
}

/** What a job waits for, or nothing if it is not waiting. */
export function whyLine(why: Why): string | undefined {
  switch (why.reason) {
    case "key":
      return `the key ${why.key}`;
    case "path":
      return `the path ${why.path}`;
    case "time":
      return `its time, ${time(why.until)}`;
    case "worker":
      return "a worker with room, for its name, lane and engines";
    default:
      return why.waitsFor.length > 0 ? "the jobs that it called" : undefined;
  }
}
