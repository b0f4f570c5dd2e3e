// The changes to one job, or to all that match a filter.
import type { JobFilter, PostgresQueue } from "@dispatchq/postgres";
import { readers, UsageError, words } from "@dispatchq/postgres/internal";
import type { Child } from "hono/jsx";
import type { Fields } from "../fields.js";
import { FILTER_LABELS, type Filter, forQueue, readFilter } from "../filter.js";
import { codeOf } from "../http/failure.js";
import { type Notice, withNotice } from "../notices.js";
import { paths } from "../paths.js";
import { countRead } from "../reading/shared.js";
import type { InputProps } from "../ui/inputs.js";
import { Pending } from "../ui/section.js";
import { clip } from "../ui/text.js";
import type { Html } from "../ui/view.js";
import { type Draft, type Form, FormCard, Submit } from "./form.js";

/** Jobs come and go, so a change goes ahead if so many times as many match as the user was told. */
const GROWTH = 1.1;

interface Change {
  /** Such as `Retry 3 jobs`, given `3 jobs`. */
  title(jobs: string): string;
  effect: string;
  /** The only state that it applies to. */
  state?: "failed" | "delayed";
  danger?: boolean;
  inputs?: InputProps[];
  notice: Notice;
  /** Returns how many jobs it changed. */
  make(queue: PostgresQueue, filter: JobFilter, typed: Fields): Promise<number>;
}

/** A retry that would run jobs out of order, which the user has yet to allow. */
class Late extends UsageError {}

export const retry = confirmed({
  title: (jobs) => `Retry ${jobs}`,
  effect: "Each gets a fresh set of attempts.",
  state: "failed",
  notice: "retried",
  make(queue, filter, typed) {
    const late = typed.read("late", readers.choice(["force", "skip"]));
    return queue.retryMany(filter, { force: late === "force", skipLate: late === "skip" }).catch((error) => {
      if (codeOf(error) !== "ERR_LATE") throw error;
      const which =
        filter.id === undefined
          ? "some of these jobs freed their keys, or added their"
          : "this job freed its keys, or added its";
      throw new Late(
        `on failing, ${which} onFailure job. Later jobs may have run since, and a retry would run after those`,
      );
    });
  },
});

export const cancel = confirmed({
  title: (jobs) => `Cancel ${jobs}`,
  effect:
    "A running job is aborted. Jobs that come after a cancelled one are cancelled too. This cannot be undone.",
  danger: true,
  notice: "cancelled",
  make: (queue, filter) => queue.cancel(filter),
});

export const runNow = confirmed({
  title: (jobs) => `Run ${jobs} now`,
  effect:
    "This ends a delay, a sleep or the wait for the next attempt. A job that waits for an event goes on waiting.",
  state: "delayed",
  notice: "hurried",
  make: (queue, filter) => queue.update(filter, { delay: 0 }),
});

export const prioritize = confirmed({
  title: (jobs) => `Change the priority of ${jobs}`,
  effect:
    "The highest goes first, but never ahead of an earlier job on its key or path. A running job is left as it is.",
  inputs: [{ name: "priority", label: "Priority", hint: "Any number. Most jobs have 0.", required: true }],
  notice: "prioritized",
  make: (queue, filter, typed) =>
    queue.update(filter, { priority: readers.number(typed.required("priority").trim(), "priority") }),
});

/** A form that says how many jobs match, and changes more than one only if it has. */
function confirmed(change: Change): Form {
  const { title, effect, inputs, notice } = change;
  return {
    async show(visit, draft) {
      const { reads, query } = visit;
      const filter = targetOf(change, query);
      const count = countRead(visit, filter);
      // A refusal answers a POST, which no refresh can repeat.
      const matches = await (draft.refusal ? reads.need(...count) : reads.want(...count));
      if (matches === undefined) return { title: title("the jobs that match"), body: <Pending /> };
      const heading = title(filter.id === undefined ? words.jobs(matches) : `job ${filter.id}`);
      const buttons = matches > 0 && buttonsFor(change, heading, filter, draft);
      return {
        title: heading,
        body: (
          <FormCard draft={draft} inputs={matches > 0 ? inputs : []} buttons={buttons} back={origin(query)}>
            <input type="hidden" name="told" value={matches} />
            <p>{matches > 0 ? effect : "No unfinished job matches this now."}</p>
            <Terms filter={filter} />
          </FormCard>
        ),
      };
    },
    async apply({ queue, query }, typed) {
      const filter = targetOf(change, query);
      if (filter.id === undefined) {
        const [told = 0, matches] = [typed.read("told", readers.whole), await queue.count(forQueue(filter))];
        if (matches > GROWTH * told)
          throw new UsageError(`nothing was changed, as the matches have grown to ${words.jobs(matches)}`);
      }
      return withNotice(origin(query), notice, await change.make(queue, forQueue(filter), typed));
    },
  };
}

function targetOf({ state }: Change, query: Fields): Filter {
  const filter = readFilter(query);
  if (Object.keys(filter).length === 0) throw new UsageError("say which jobs to change, with a filter");
  if (state === undefined) return filter;
  if ((filter.state ?? state) !== state) throw new UsageError(`this applies only to ${state} jobs`);
  return { ...filter, state };
}

/** The page that shows the jobs in question. */
function origin(query: Fields): string {
  const filter = readFilter(query);
  return filter.id === undefined ? paths.jobs(filter) : paths.job(filter.id);
}

function buttonsFor({ danger }: Change, heading: string, filter: Filter, { refusal }: Draft): Child {
  if (!(refusal instanceof Late)) return <Submit danger={danger}>{heading}</Submit>;
  return (
    <>
      {filter.id === undefined && (
        <button type="submit" class="button primary" name="late" value="skip">
          Retry only the others
        </button>
      )}
      <button type="submit" class="button danger" name="late" value="force">
        {heading} anyway
      </button>
    </>
  );
}

function Terms({ filter }: { filter: Filter }): Html {
  const labels: Record<string, string> = { state: "State", ...FILTER_LABELS };
  return (
    <dl class="facts">
      {Object.entries(filter).map(([field, value]) => (
        <div>
          <dt>{labels[field]}</dt>
          <dd>{clip(String(value), 300)}</dd>
        </div>
      ))}
    </dl>
  );
}
