import type { Line, Why } from "@dispatchq/postgres";
import { words } from "@dispatchq/postgres/internal";
import type { Child } from "hono/jsx";
import type { Filter } from "../filter.js";
import { paths } from "../paths.js";
import { Count, Link } from "./links.js";
import { Table } from "./table.js";
import { Badge, clip, Time } from "./text.js";
import type { Html } from "./view.js";

/** The jobs in a line. The filter cannot say "after this job", so for such a line it gives all that are blocked. */
export function lineFilter(line: Line | Extract<Why, { reason: "key" | "path" | "limit" }>): Filter {
  if (line.reason === "limit") return { limit: line.limit, limitKey: line.key };
  if (line.reason === "job") return { state: "blocked" };
  return line.reason === "key" ? { key: line.key } : { path: line.path };
}

export function lineId(line: Line): unknown {
  return line.reason === "job" ? line.head?.id : lineFilter(line);
}

export function LineTable({ lines, empty }: { lines: Line[]; empty: string }): Html {
  return (
    <Table
      name="Lines"
      rows={lines}
      identify={lineId}
      empty={empty}
      columns={[
        { title: "Line", cell: (line) => clip(words.lineName(line)) },
        {
          title: "Waiting",
          kind: "number",
          cell: (line) => (
            <Count
              value={line.waiting}
              estimated={line.estimated}
              filter={{ state: "blocked", ...lineFilter(line) }}
            />
          ),
        },
        { title: "Behind", kind: "prose", cell: behind },
      ]}
    />
  );
}

function behind(line: Line): Child {
  if (line.reason === "limit" && line.until !== undefined)
    return ["a rate or back-off, which ends ", <Time date={line.until} />];
  if (line.head === undefined) return undefined;
  const { id, name, state } = line.head;
  return (
    <>
      <Link to={paths.job(id)}>job {id}</Link>, {clip(name)} <Badge state={state} />
    </>
  );
}
