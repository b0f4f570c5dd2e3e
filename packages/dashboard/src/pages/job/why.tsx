import type { LimitUse, WorkerInfo } from "@dispatchq/postgres";
import { words } from "@dispatchq/postgres/internal";
import type { Child } from "hono/jsx";
import type { Filter } from "../../filter.js";
import { paths } from "../../paths.js";
import { FailedJobCure, LimitCure, PauseCure, workerAdvice } from "../../ui/cures.js";
import { lineFilter } from "../../ui/line-table.js";
import { Ask, Do, JobLink, Link } from "../../ui/links.js";
import { idOf, Section } from "../../ui/section.js";
import { Badge, clip, errorText, relative, utc } from "../../ui/text.js";
import { type Html, useView } from "../../ui/view.js";
import type { Cause } from "./chain.js";

interface Circumstances {
  workers: WorkerInfo[];
  limits: LimitUse[];
}

export function WhyItWaits({ chain, workers, limits }: { chain: Cause[] } & Circumstances): Html {
  return (
    <Section title="Why it waits">
      <ol class="card chain">
        {chain.map((cause, at) => {
          const { id, name, state } = cause.job;
          return (
            <li id={idOf("cause", id)} class={state}>
              <div>
                <p>
                  {at === 0 ? "This job" : <Link to={paths.job(id)}>{`Job ${id}: ${clip(name, 60)}`}</Link>}{" "}
                  {at > 0 && <Badge state={state} />} <Reason {...cause} />
                </p>
                <Detail {...cause} next={chain[at + 1]?.job.id} workers={workers} />
              </div>
              <div class="actions">{cureFor(cause, limits)}</div>
            </li>
          );
        })}
      </ol>
    </Section>
  );
}

function Reason({ job, why }: Cause): Html {
  const { now } = useView();
  const time = (date: Date): string => `${utc(date)} (${relative(date, now)})`;
  if (why.reason === "time" && job.error) return <>waits for its next attempt, at {time(why.until)}.</>;
  const line = words.whyLine(why, time);
  if (line === undefined)
    return <>{why.reason === "failed" ? "stays until it is retried or cancelled." : "has to end first."}</>;
  const filter: Filter | undefined =
    why.reason === "key" || why.reason === "path" || why.reason === "limit" ? lineFilter(why) : undefined;
  const text = clip(line, 200);
  return <>waits for {filter === undefined ? text : <Link to={paths.jobs(filter)}>{text}</Link>}.</>;
}

function Detail({ job, why, next, workers }: Cause & { next?: number; workers: WorkerInfo[] }): Html | null {
  if (why.reason === "worker") return <p class="note">{workerAdvice(job.name, workers)}</p>;
  if (job.error && job.state !== "running" && why.waitsFor.length === 0)
    return <p class="error">{errorText(job.error)}</p>;
  const others = why.waitsFor.filter((id) => id !== next);
  if (others.length === 0) return null;
  return (
    <p class="note">
      {next === undefined ? "Behind " : "Also behind "}
      {others.length === 1 ? "job " : "jobs "}
      {others.map((id, at) => [at > 0 && ", ", <JobLink id={id} />])}.
    </p>
  );
}

function cureFor({ job: { id, name }, why }: Cause, limits: LimitUse[]): Child {
  switch (why.reason) {
    case "failed":
      return <FailedJobCure id={id} />;
    case "limit":
      return <LimitCure lack={why} limits={limits} />;
    case "pause":
      return <PauseCure name={name} />;
    case "time":
    case "sleep":
      return (
        <Do to={paths.change("run-now", { id })} primary>
          Run job {id} now
        </Do>
      );
    case "event":
      return (
        <Ask to={paths.send(id, why.event)} primary>
          Send “{clip(why.event, 30)}”
        </Ask>
      );
    default:
      return undefined;
  }
}
