import { words } from "@dispatchq/postgres/internal";
import { BOUNDS } from "../bounds.js";
import { paths } from "../paths.js";
import { readWorkers } from "../reading/shared.js";
import { Count, Link } from "../ui/links.js";
import { Table } from "../ui/table.js";
import { Badge, clip, Time } from "../ui/text.js";
import type { Html } from "../ui/view.js";
import type { Page, Visit } from "../visit.js";

export async function workersPage(visit: Visit): Promise<Page> {
  const workers = (await readWorkers(visit)).toSorted(
    (one, other) => Number(one.alive) - Number(other.alive),
  );
  const handled = new Set(workers.flatMap(({ alive, names }) => (alive ? names : [])));
  const orphans = [...new Set(workers.flatMap(({ names }) => names))].filter((name) => !handled.has(name));
  return {
    title: "Workers",
    body: (
      <>
        {orphans.length > 0 && (
          <p class="message bad" id="orphans">
            No live worker handles <Names names={orphans} />. Start one that does.
          </p>
        )}
        <Table
          name="Workers"
          rows={workers}
          identify={({ id }) => id}
          empty="No worker runs. An app starts one with queue.work."
          columns={[
            { title: "Process", cell: words.processOf },
            {
              title: "State",
              kind: "short",
              cell: ({ alive }) => <Badge state={alive ? "alive" : "quiet"} />,
            },
            {
              title: "Running",
              kind: "number",
              cell: ({ running }) => <Count value={running} filter={{ state: "running" }} />,
            },
            { title: "Concurrency", kind: "number", cell: ({ concurrency }) => words.count(concurrency) },
            { title: "Started", kind: "short", cell: ({ startedAt }) => <Time date={startedAt} /> },
            { title: "Last heard", kind: "short", cell: ({ heardAt }) => <Time date={heardAt} /> },
            { title: "Names", kind: "prose", cell: ({ names }) => <Names names={names} /> },
          ]}
        />
        {workers.some(({ alive }) => !alive) && (
          <p class="note">
            A quiet worker has not been heard from for a whole lease. It is listed for an hour.
          </p>
        )}
      </>
    ),
  };
}

function Names({ names }: { names: string[] }): Html {
  return (
    <>
      {names
        .slice(0, BOUNDS.top)
        .map((name, at) => [at > 0 && ", ", <Link to={paths.jobs({ name })}>{clip(name)}</Link>])}
      {names.length > BOUNDS.top && ` and ${words.count(names.length - BOUNDS.top)} more`}
    </>
  );
}
