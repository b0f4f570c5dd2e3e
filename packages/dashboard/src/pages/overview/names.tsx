import type { JobState, QueueStats } from "@dispatchq/postgres";
import { words } from "@dispatchq/postgres/internal";
import { BOUNDS } from "../../bounds.js";
import { paths } from "../../paths.js";
import { PauseOrResume } from "../../ui/cures.js";
import { Count, Link } from "../../ui/links.js";
import { type Column, Table } from "../../ui/table.js";
import { Badge, clip } from "../../ui/text.js";
import type { Html } from "../../ui/view.js";

type Row = QueueStats & { name: string };

const COUNTED = {
  Queued: "queued",
  Blocked: "blocked",
  Delayed: "delayed",
  Running: "running",
  Failed: "failed",
  Succeeded: "succeeded",
} satisfies Record<string, JobState>;

/** In order of name, so that no row moves, unless there are too many to show: then the worst come first. */
export function Names({ names, paused }: { names: Record<string, QueueStats>; paused: string[] }): Html {
  const rows = Object.entries(names).map(([name, stats]) => ({ name, ...stats }));
  if (rows.length > BOUNDS.rows) rows.sort(words.worstFirst);
  const counts = Object.entries(COUNTED).map(
    ([title, state]): Column<Row> => ({
      title,
      kind: "number",
      cell: (row) => <Count value={row[state]} filter={{ state, name: row.name }} />,
    }),
  );
  const age = (ms: number, to: string): Html | undefined =>
    ms === 0 ? undefined : <Link to={to}>{words.duration(ms)}</Link>;
  return (
    <Table
      name="Names"
      rows={rows}
      identify={({ name }) => name}
      empty="The queue is empty."
      columns={[
        {
          title: "Name",
          cell: ({ name }) => (
            <>
              <Link to={paths.jobs({ name })}>{clip(name)}</Link>{" "}
              {paused.includes(name) && <Badge state="paused" />}
            </>
          ),
        },
        ...counts,
        {
          title: "Longest wait",
          kind: "number",
          cell: (row) => age(row.oldestWaiting, paths.jobs({ name: row.name })),
        },
        {
          title: "Longest run",
          kind: "number",
          cell: (row) => age(row.oldestRunning, paths.jobs({ state: "running", name: row.name })),
        },
        {
          title: "Pause or resume",
          kind: "controls",
          cell: ({ name }) => <PauseOrResume name={name} paused={paused} />,
        },
      ]}
    />
  );
}
