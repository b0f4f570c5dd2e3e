// What a change did travels to the next page as a word and a number, so that no link can put its own text there.
import { words } from "@dispatchq/postgres/internal";
import { withQuery } from "./paths.js";

const counted = (say: (jobs: string) => string) => (count: number) =>
  count === 0 ? "No job was changed, as none was in a state for that." : say(words.jobs(count));

const NOTICES = {
  retried: counted((jobs) => `Retried ${jobs}.`),
  cancelled: counted((jobs) => `Cancelled ${jobs}.`),
  hurried: counted((jobs) => `Ended the wait of ${jobs}.`),
  prioritized: counted((jobs) => `Changed the priority of ${jobs}.`),
  sent: counted((jobs) => `Sent the event to ${jobs}.`),
  added: () => "The job is in the queue.",
  paused: () => "Paused. Running jobs will end as usual.",
  resumed: () => "Resumed.",
  limited: () => "Changed the limit. Waiting jobs follow it at once.",
  reopened: () => "Ended the back-off, if there was one.",
};

export type Notice = keyof typeof NOTICES;

export function withNotice(path: string, notice: Notice, count = 1): string {
  return withQuery(path, { done: `${notice}.${count}` });
}

/** Takes the notice out of a query, and words it. */
export function takeNotice(query: URLSearchParams): string | undefined {
  const [, notice = "", count] = /^(\w+)\.(\d{1,15})$/.exec(query.get("done") ?? "") ?? [];
  query.delete("done");
  return Object.hasOwn(NOTICES, notice) ? NOTICES[notice as Notice](Number(count)) : undefined;
}
