// What a job has done so far.
import type { Attempt, Step, WorkerInfo } from "@dispatchq/postgres";
import { words } from "@dispatchq/postgres/internal";
import type { Child } from "hono/jsx";
import { BOUNDS } from "../../bounds.js";
import { paths } from "../../paths.js";
import { Link } from "../../ui/links.js";
import { Section } from "../../ui/section.js";
import { Table } from "../../ui/table.js";
import { Badge, clip, errorText, jsonText, Time } from "../../ui/text.js";
import { type Html, useView } from "../../ui/view.js";

/** The share of the timeline that the briefest step gets, so that it can be seen. */
const THINNEST = 0.01;

export function Steps({ steps }: { steps: Step[] }): Html {
  const { now } = useView();
  const shown = steps.slice(-BOUNDS.rows);
  const start = Math.min(...shown.map((step) => step.startedAt.getTime()));
  const whole = Math.max(1, ...shown.map((step) => endOf(step, now) - start));
  const bar = (step: Step): Html => {
    const width = Math.max(lengthOf(step, now) / whole, THINNEST);
    const x = Math.min((step.startedAt.getTime() - start) / whole, 1 - width);
    return (
      <svg class={`span ${step.state}`} role="img" aria-label={`began after ${words.duration(x * whole)}`}>
        <rect x={`${(100 * x).toFixed(2)}%`} width={`${(100 * width).toFixed(2)}%`} height="100%" rx="2" />
      </svg>
    );
  };
  return (
    <Section title="Steps" aside={theLast(shown.length, steps.length)}>
      <Table
        name="Steps"
        rows={shown}
        identify={({ name }) => name}
        columns={[
          {
            title: "Step",
            cell: ({ name, kind }) => [clip(name, 60), kind !== "step" && <small> {kind}</small>],
          },
          { title: "State", kind: "short", cell: ({ state }) => <Badge state={state} /> },
          { title: `Timeline of ${words.duration(whole)}`, kind: "graph", cell: bar },
          { title: "Took", kind: "number", cell: (step) => words.duration(lengthOf(step, now)) },
          { title: "Outcome", kind: "prose", cell: outcomeOf },
        ]}
      />
    </Section>
  );
}

function outcomeOf({ kind, job, until, error, result }: Step): Child {
  const called = job !== undefined && [<Link to={paths.job(job)}>job {job}</Link>, " "];
  if (error) return [called, <span class="error">{errorText(error)}</span>];
  if (until) return [called, kind === "sleep" ? "ends " : "times out ", <Time date={until} />];
  return [called, result !== undefined && <code>{jsonText(result)}</code>];
}

interface AttemptsProps {
  attempts: Attempt[];
  /** How many have failed, which may be more than the queue keeps. */
  failed: number;
  workers: WorkerInfo[];
}

export function Attempts({ attempts, failed, workers }: AttemptsProps): Html {
  const { now } = useView();
  const worker = ({ worker: id }: Attempt): Child => {
    const known = workers.find((one) => one.id === id);
    return known === undefined ? (
      <code>{clip(id, 40)}</code>
    ) : (
      <Link to="/workers">{words.processOf(known)}</Link>
    );
  };
  const outcome = ({ endedAt, error }: Attempt): Child =>
    error ? (
      <span class="error">{errorText(error)}</span>
    ) : (
      <Badge state={endedAt ? "succeeded" : "running"} />
    );
  return (
    <Section title="Attempts" aside={theLast(attempts.length, failed)}>
      <Table
        name="Attempts"
        rows={attempts}
        identify={(attempt) => attempts.indexOf(attempt)}
        columns={[
          { title: "Started", cell: ({ startedAt }) => <Time date={startedAt} /> },
          { title: "Worker", cell: worker },
          { title: "Took", kind: "number", cell: (attempt) => words.duration(lengthOf(attempt, now)) },
          { title: "Outcome", kind: "prose", cell: outcome },
        ]}
      />
    </Section>
  );
}

function theLast(shown: number, all: number): Child {
  return all > shown && <p class="note">{`The last ${shown} of ${words.count(all)}.`}</p>;
}

function endOf({ endedAt }: Step | Attempt, now: number): number {
  return endedAt?.getTime() ?? now;
}

function lengthOf(part: Step | Attempt, now: number): number {
  return Math.max(0, endOf(part, now) - part.startedAt.getTime());
}
