import type { JobSummary } from "../inspect/line-names.js";
import type { Line } from "../inspect/lines.js";
import type { Why } from "../inspect/types.js";
import type { JobError } from "../types.js";
import type { Cell } from "./table.js";
import { time } from "./text.js";

export function errorLine({ name, message }: JobError): string {
  return name === "Error" ? message : `${name}: ${message}`;
}

/** One value or several, as keys, paths and engines may be. */
export function listOf(values: unknown): string | undefined {
  return values === undefined ? undefined : [values].flat().join(", ");
}

/** `17 (mail, failed: no such user)`. */
export function jobLine({ id, name, state, error }: JobSummary): string {
  return `${id} (${name}, ${state}${error && state !== "running" ? `: ${errorLine(error)}` : ""})`;
}

export function limitKey({ limit, key }: { limit: string; key: string }): string {
  return key === "" ? `limit ${limit}` : `limit ${limit}: ${key}`;
}

/** What a job waits for, or nothing if it is not waiting. */
export function whyLine(why: Why): string | undefined {
  switch (why.reason) {
    case "key":
      return `the key ${why.key}`;
    case "path":
      return `the path ${why.path}`;
    case "limit":
      return `room in the ${limitKey(why)}${why.until ? `, at ${time(why.until)}` : ""}`;
    case "job":
      return why.step === undefined ? "the jobs that it comes after" : "the jobs that it called";
    case "sleep":
      return `the end of its sleep "${why.step}", at ${time(why.until)}`;
    case "event":
      return `the event "${why.event}"${why.until ? `, until ${time(why.until)}` : ""}`;
    case "pause":
      return "its name to be resumed";
    case "time":
      return `its time, ${time(why.until)}`;
    case "worker":
      return "a worker with room, for its name, lane and engines";
    default:
      return why.waitsFor.length > 0 ? "the jobs that it called" : undefined;
  }
}

export function lineRow(line: Line): Record<string, Cell> {
  const { waiting, estimated, head } = line;
  const until = line.reason === "limit" ? line.until : undefined;
  return {
    line: lineName(line),
    waiting: estimated ? { about: waiting } : waiting,
    behind: until ? `a rate or back-off, until ${time(until)}` : head && `job ${jobLine(head)}`,
  };
}

function lineName(line: Line): string {
  if (line.reason === "limit") return limitKey(line);
  if (line.reason === "job") return "after a failed job";
  return line.reason === "key" ? `key ${line.key}` : `path ${line.path}`;
}
