import type { JobState } from "@dispatchq/postgres";
import { readers, STATES, words } from "@dispatchq/postgres/internal";
import { BOUNDS } from "../bounds.js";
import { FILTER_LABELS, type Filter, forQueue, isFinished, readFilter } from "../filter.js";
import { paths } from "../paths.js";
import { countRead, readHealth } from "../reading/shared.js";
import { PauseOrResume } from "../ui/cures.js";
import { Input, Inputs } from "../ui/inputs.js";
import { JobTable, toRow } from "../ui/job-table.js";
import { Ask, Link } from "../ui/links.js";
import { Badge, clip } from "../ui/text.js";
import { type Html, useView } from "../ui/view.js";
import type { Page, Visit } from "../visit.js";

type Field = keyof typeof FILTER_LABELS;

const FIELDS = Object.keys(FILTER_LABELS) as Field[];
const [USUAL_FIELDS, OTHER_FIELDS] = [FIELDS.slice(0, 4), FIELDS.slice(4)];

const HINTS: Partial<Record<Field, string>> = { path: "Or any under it.", limitKey: "Empty means no key." };

const MEANINGS: Record<JobState | "all", string> = {
  all: "All that have not succeeded or been discarded, oldest first.",
  queued: "These wait only for a worker, or for their name to be resumed.",
  blocked: "These wait for a key, a path, a limit or another job.",
  delayed: "These wait for a time, their next attempt, an event or a job that they called.",
  running: "A worker has these.",
  failed: "These have no attempts left, and stay until they are retried or cancelled.",
  succeeded: "Only those with a keep have details, or can match more than a name and an id.",
  discarded: "These were cancelled, or came after a job that was.",
};

export async function jobsPage(visit: Visit): Promise<Page> {
  const { queue, reads, query } = visit;
  const filter = readFilter(query, ["after"]);
  const after = query.read("after", readers.whole);
  const found = await reads.need(["list", filter, after], async () =>
    (await queue.list({ ...forQueue(filter), after, limit: BOUNDS.jobs + 1 })).map(toRow),
  );
  const rows = found.slice(0, BOUNDS.jobs);
  const next = found.length > rows.length ? rows.at(-1)?.id : undefined;
  const isWhole = after === undefined && next === undefined;
  const canCount = !isWhole && !isFinished(filter.state);
  const counted = canCount ? await reads.want(...countRead(visit, filter)) : undefined;
  const total = isWhole ? rows.length : counted;
  const { paused } = await readHealth(visit);
  return {
    title: filter.name === undefined ? "Jobs" : `Jobs: ${clip(filter.name, 60)}`,
    badge: filter.name !== undefined && paused.includes(filter.name) && <Badge state="paused" />,
    actions: (
      <>
        {filter.name !== undefined && <PauseOrResume name={filter.name} paused={paused} />}
        <Ask to={paths.add(filter.name)}>Add a job</Ask>
      </>
    ),
    body: (
      <>
        <States filter={filter} />
        <FilterForm filter={filter} />
        <div class="heading" id="matches">
          <h2>{total === undefined ? `${words.jobs(rows.length)} on this page` : words.jobs(total)}</h2>
          <p class="note">{MEANINGS[filter.state ?? "all"]}</p>
          <div class="actions">{rows.length > 0 && <BulkChanges filter={filter} />}</div>
        </div>
        <JobTable rows={rows} empty={after === undefined ? "No jobs match." : "No more jobs match."} />
        {!isWhole && (
          <nav class="pages" id="pages" aria-label="Pages">
            {after !== undefined && <Link to={paths.jobs(filter)}>First page</Link>}
            {next !== undefined && <Link to={paths.jobs({ ...filter, after: next })}>Next page</Link>}
          </nav>
        )}
      </>
    ),
  };
}

function States({ filter }: { filter: Filter }): Html {
  return (
    <nav class="tabs" id="states" aria-label="States">
      {[undefined, ...STATES].map((state) => (
        <Link to={paths.jobs({ ...filter, state })} current={state === filter.state}>
          {state ?? "unfinished"}
        </Link>
      ))}
    </nav>
  );
}

function FilterForm({ filter }: { filter: Filter }): Html {
  const inputs = (fields: Field[]): Html => (
    <Inputs>
      {fields.map((field) => (
        <Input name={field} label={FILTER_LABELS[field]} value={filter[field]} hint={HINTS[field]} />
      ))}
    </Inputs>
  );
  return (
    <form class="card filter" id="filter" action={useView().base + paths.jobs({})} data-keep>
      {filter.state && <input type="hidden" name="state" value={filter.state} />}
      {inputs(USUAL_FIELDS)}
      <details open={OTHER_FIELDS.some((field) => field in filter)}>
        <summary>More fields</summary>
        {inputs(OTHER_FIELDS)}
      </details>
      <div class="actions">
        <button type="submit" class="button primary">
          Filter
        </button>
        {FIELDS.some((field) => field in filter) && (
          <Link to={paths.jobs({ state: filter.state })}>Clear</Link>
        )}
      </div>
    </form>
  );
}

/** Only those that can apply to the state. The queue changes nothing by an empty filter. */
function BulkChanges({ filter }: { filter: Filter }): Html | null {
  const { state } = filter;
  if (isFinished(state) || Object.keys(filter).length === 0) return null;
  return (
    <>
      {(state ?? "failed") === "failed" && (
        <Ask to={paths.change("retry", filter)}>Retry {state ? "all" : "the failed"}</Ask>
      )}
      {(state ?? "delayed") === "delayed" && (
        <Ask to={paths.change("run-now", filter)}>Run {state ? "all" : "the delayed"} now</Ask>
      )}
      {state !== "running" && <Ask to={paths.change("priority", filter)}>Change priority</Ask>}
      <Ask to={paths.change("cancel", filter)}>Cancel all</Ask>
    </>
  );
}
