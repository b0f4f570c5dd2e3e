import type { JobWithHistory } from "@dispatchq/postgres";
import { words } from "@dispatchq/postgres/internal";
import type { Child } from "hono/jsx";
import { BOUNDS } from "../../bounds.js";
import type { Filter } from "../../filter.js";
import { paths } from "../../paths.js";
import { Link } from "../../ui/links.js";
import { clip, Time } from "../../ui/text.js";
import type { Html } from "../../ui/view.js";

type Value = string | number;

export function Facts({ job }: { job: JobWithHistory }): Html {
  const { name, addedAt, attempts, retry } = job;
  const facts: Record<string, Child> = {
    Name: links(name, () => ({ name })),
    Added: time(addedAt),
    Due: time(job.runAt),
    Failed: time(job.failedAt),
    Finished: time(job.finishedAt),
    Key: links(job.key, (key) => ({ key })),
    Path: links(job.path, (path) => ({ path })),
    Uses: job.uses && Object.entries(job.uses).map(([limit, use]) => limitLink(limit, use)),
    Unique: links(job.unique, (unique) => ({ name, unique })),
    Coalesce: links(job.coalesce, (coalesce) => ({ name, coalesce })),
    Composition: links(job.composition, (composition) => ({ composition })),
    Priority: job.priority,
    "Failed attempts": retry ? `${attempts} of ${retry.attempts}` : attempts || undefined,
    Crashes: job.crashes || undefined,
    Lane: job.lane,
    Engines: words.listOf(job.engines),
    Locality: job.locality,
    Timeout: span(job.timeout),
    "Wait timeout": span(job.waitTimeout),
    "On failure": job.onFailure,
    Keep: span(job.keep),
  };
  return (
    <>
      <dl class="card facts">
        {Object.entries(facts).map(
          ([term, value]) =>
            value !== undefined && (
              <div>
                <dt>{term}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
      {addedAt === undefined && <p class="note">A finished job's details stay only for its keep.</p>}
    </>
  );
}

function limitLink(limit: string, { key, amount }: { key: string; amount: number }): Html {
  const text = `${amount} of the ${words.limitKey({ limit, key })}`;
  return <Link to={paths.jobs({ limit, limitKey: key })}>{clip(text)}</Link>;
}

/** Each value leads to the jobs that share it. */
function links<One extends Value>(
  values: One | readonly One[] | undefined,
  filter: (value: One) => Filter,
): Child {
  if (values === undefined) return undefined;
  const all = [values].flat() as One[];
  const shown = all
    .slice(0, BOUNDS.top)
    .map((value) => <Link to={paths.jobs(filter(value))}>{clip(String(value))}</Link>);
  return [shown, all.length > BOUNDS.top && `and ${words.count(all.length - BOUNDS.top)} more`];
}

function time(date: Date | undefined): Child {
  return date && <Time date={date} full />;
}

function span(ms: number | undefined): Child {
  return ms ? words.duration(ms) : undefined;
}
