import type { JobError } from "../../types.js";
import type { JobSummary } from "../line-names.js";
import type { Line } from "../lines.js";
import type { Why, WorkerInfo } from "../types.js";
import { time as utc } from "./amounts.js";

/** An error on one line. */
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

/** `web-1:4021`. */
export function processOf({ host, pid }: WorkerInfo): string {
  return `${host}:${pid}`;
}

/** `limit tenant: acme`. */
export function limitKey({ limit, key }: { limit: string; key: string }): string {
  return key === "" ? `limit ${limit}` : `limit ${limit}: ${key}`;
}

/** What a job waits for, or nothing if it is not waiting. */
export function whyLine(why: Why, time: (date: Date) => string = utc): string | undefined {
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

/** `key order 7`, `limit tenant: acme`. */
export function lineName(line: Line): string {
  if (line.reason === "limit") return limitKey(line);
  if (line.reason === "job") return "after a failed job";
  return line.reason === "key" ? `key ${line.key}` : `path ${line.path}`;
}

/** An error in full: its stack, its fields and its causes. */
export function errorLines(error: JobError): string[] {
  const { name, message, stack, cause, errors = [], ...fields } = error;
  const indented = (label: string, inner: JobError): string[] =>
    errorLines(inner).map((line, at) => (at === 0 ? `  ${label}: ${line}` : `  ${line}`));
  return [
    ...(stack?.includes(message) ? stack : errorLine(error)).split("\n"),
    ...Object.entries(fields).map(([field, value]) => `  ${field}: ${value}`),
    ...errors.flatMap((each) => indented("error", each)),
    ...(cause === undefined ? [] : indented("cause", cause)),
  ];
}

/** Leaves only the scheme of each PostgreSQL URL in a text, as the rest may hold a password. */
export function withoutUrls(text: string): string {
  return text.replace(/(postgres(?:ql)?:\/\/)[^\s"']*/gi, "$1");
}
