import type { CommonError, LimitUse, Line, Overview } from "@dispatchq/postgres";
import { type Problem, words } from "@dispatchq/postgres/internal";
import { sum } from "d3-array";
import type { Child } from "hono/jsx";
import { BOUNDS } from "../../bounds.js";
import { errorFilter } from "../../filter.js";
import { paths } from "../../paths.js";
import { FailedJobCure, LimitCure, PauseCure, workerAdvice } from "../../ui/cures.js";
import { lineFilter, lineId } from "../../ui/line-table.js";
import { Ask, Link } from "../../ui/links.js";
import { idOf } from "../../ui/section.js";
import { clip, errorText } from "../../ui/text.js";
import type { Html } from "../../ui/view.js";

/** So many problems show before the rest are asked for. */
const UNFOLDED = 6;

interface Circumstances {
  overview: Overview;
  limits: LimitUse[];
}

/** A problem as it is shown. */
interface Item {
  id: unknown;
  /** Whether it will stay until someone acts. */
  lasting: boolean;
  text: string;
  /** Where to see more. */
  to?: string;
  detail?: string;
  cure?: Child;
}

export function Problems(circumstances: Circumstances): Html {
  const items = words
    .problems(circumstances.overview)
    .flatMap((problem) => itemsOf(problem, circumstances))
    .concat(otherFailures(circumstances.overview))
    .sort((one, other) => Number(other.lasting) - Number(one.lasting));
  const folded = items.splice(UNFOLDED);
  return (
    <section id="problems" aria-label="What is wrong">
      {items.length === 0 ? (
        <p class="message good">Nothing is stuck, and there are no failed jobs.</p>
      ) : (
        <List items={items} />
      )}
      {folded.length > 0 && (
        <details id="more-problems">
          <summary>{folded.length} more</summary>
          <List items={folded} />
        </details>
      )}
    </section>
  );
}

function List({ items }: { items: Item[] }): Html {
  return (
    <ul class="card problems">
      {items.map(({ id, lasting, text, to, detail, cure }) => (
        <li id={idOf("problem", id)} class={lasting ? "bad" : "warning"}>
          <div>
            <p>{to === undefined ? clip(text, 300) : <Link to={to}>{clip(text, 300)}</Link>}</p>
            {detail && <p class="note">{detail}</p>}
          </div>
          <div class="actions">{cure}</div>
        </li>
      ))}
    </ul>
  );
}

function itemsOf(problem: Problem, { overview, limits }: Circumstances): Item[] {
  const { kind, text, subjects } = problem;
  const whole = { id: kind, lasting: true, text: `${text} ${subjects.join(", ")}`.trim() };
  const each = (describe: (name: string) => Partial<Item>): Item[] => {
    const [named, others] = [subjects.slice(0, BOUNDS.top), subjects.slice(BOUNDS.top)];
    const items = named.map((name) => ({
      id: [kind, name],
      lasting: true,
      text: `${text} ${name}`,
      to: paths.jobs({ name }),
      ...describe(name),
    }));
    const rest = { text: `${text} ${words.count(others.length)} more`, detail: clip(others.join(", "), 300) };
    return others.length === 0 ? items : [...items, { ...whole, ...rest }];
  };
  switch (problem.kind) {
    case "paused":
      return each((name) => ({ detail: "No worker starts these jobs.", cure: <PauseCure name={name} /> }));
    case "idle":
      return each((name) => ({ detail: workerAdvice(name, overview.workers) }));
    case "quiet":
      return [
        {
          ...whole,
          lasting: false,
          to: "/workers",
          detail: "Their jobs run again on any live worker for those names. This shows for an hour.",
        },
      ];
    case "overdue":
      return [{ ...whole, to: "/workers", detail: "Any live worker would have. Start one." }];
    case "stuck":
      return [{ ...whole, to: paths.jobs({ state: "running" }) }];
    case "transaction":
      return [{ ...whole, lasting: false, detail: "Commit it, or end its session in PostgreSQL." }];
    case "line":
      return [lineItem(text, problem.line, limits)];
    case "failures":
      return [failuresItem(whole.text, problem.error)];
  }
}

function lineItem(text: string, line: Line, limits: LimitUse[]): Item {
  const id = lineId(line);
  if (line.reason === "limit") {
    const cure = <LimitCure lack={line} limits={limits} />;
    return { id, lasting: false, text, to: paths.jobs(lineFilter(line)), cure };
  }
  const { id: head, name, error } = line.head as NonNullable<Line["head"]>;
  const detail = error && `That ${clip(name)} job failed with: ${errorText(error)}`;
  return { id, lasting: true, text, to: paths.job(head), detail, cure: <FailedJobCure id={head} /> };
}

function failuresItem(text: string, error: CommonError): Item {
  const filter = { state: "failed", ...errorFilter(error) } as const;
  return {
    id: [error.name, error.message],
    lasting: true,
    text: errorText(text),
    to: paths.jobs(filter),
    cure: (
      <Ask to={paths.change("retry", filter)} primary>
        Retry {error.failed === 1 ? "it" : "them"}
      </Ask>
    ),
  };
}

/** Only the commonest errors are problems of their own, and those may all be of jobs that will try again. */
function otherFailures({ names, errors }: Overview): Item[] {
  const all = sum(Object.values(names), ({ failed }) => failed);
  if (all <= sum(errors, ({ failed }) => failed)) return [];
  const text = `There ${all === 1 ? "is" : "are"} ${words.jobs(all, "failed")} in all.`;
  return [{ id: "failed", lasting: true, text, to: paths.jobs({ state: "failed" }) }];
}
