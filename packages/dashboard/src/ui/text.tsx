// Values as text. JSX escapes it all.
import type { JobError, JobState } from "@dispatchq/postgres";
import { words } from "@dispatchq/postgres/internal";
import { BOUNDS } from "../bounds.js";
import { type Html, useView } from "./view.js";

export function clip(text: string, most = 120): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** One of our own messages, as a sentence. */
export function sentence(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}${text.endsWith(".") ? "" : "."}`;
}

/** A handler's error may quote a connection string too. */
export function errorText(error: JobError | string): string {
  return clip(words.withoutUrls(typeof error === "string" ? error : words.errorLine(error)), 200);
}

export function jsonText(value: unknown): string | undefined {
  return value === undefined ? undefined : clip(JSON.stringify(value), 80);
}

/** `2030-01-31 09:00:00 UTC`. */
export function utc(date: Date): string {
  return words.time(date).replace("T", " ").replace("Z", " UTC");
}

/** `3m 20s ago`, `in 2h`. */
export function relative(date: Date, now: number): string {
  const ahead = date.getTime() - now;
  if (Math.abs(ahead) < 1000) return "just now";
  return ahead > 0 ? `in ${words.duration(ahead)}` : `${words.duration(-ahead)} ago`;
}

/** With `full`, the time itself shows too, and not only under the pointer. */
export function Time({ date, full }: { date: Date; full?: boolean }): Html {
  return (
    <time datetime={date.toISOString()} title={utc(date)}>
      {relative(date, useView().now)}
      {full && [" ", <small>{utc(date)}</small>]}
    </time>
  );
}

export function Badge({ state }: { state: JobState | "paused" | "alive" | "quiet" | "waiting" }): Html {
  return <span class={`badge ${state}`}>{state}</span>;
}

export function Block({ text }: { text: string }): Html {
  return (
    <>
      <pre>{clip(text, BOUNDS.text)}</pre>
      {text.length > BOUNDS.text && (
        <p class="note">These are its first {words.count(BOUNDS.text)} characters. “As JSON” has it all.</p>
      )}
    </>
  );
}

/** Indenting a deep value could make it hundreds of times as long, so a long one is left as it is. */
export function JsonBlock({ value }: { value: unknown }): Html {
  const compact = JSON.stringify(value);
  return <Block text={compact.length > BOUNDS.text ? compact : JSON.stringify(value, null, 2)} />;
}
