import type { Schedule } from "@dispatchq/postgres";
import { paths } from "../paths.js";
import { readHealth } from "../reading/shared.js";
import { Link } from "../ui/links.js";
import { Table } from "../ui/table.js";
import { Badge, clip, jsonText, Time } from "../ui/text.js";
import { type Html, useView } from "../ui/view.js";
import type { Page, Visit } from "../visit.js";

/** Any process that runs the schedules would have seen to a tick within so many ms. */
const OVERDUE = 30_000;

export async function schedulesPage(visit: Visit): Promise<Page> {
  const [{ paused }, schedules] = await Promise.all([
    readHealth(visit),
    visit.reads.need(["schedules"], async () =>
      (await visit.queue.schedules()).map((schedule) => ({
        ...schedule,
        payload: jsonText(schedule.payload),
      })),
    ),
  ]);
  return {
    title: "Schedules",
    body: (
      <Table
        name="Schedules"
        rows={schedules}
        identify={({ id }) => id}
        empty="There are no schedules. An app sets one with queue.schedule."
        columns={[
          { title: "Schedule", cell: ({ id }) => clip(id) },
          {
            title: "Adds",
            cell: ({ name }) => (
              <>
                <Link to={paths.jobs({ name })}>{clip(name)}</Link>{" "}
                {paused.includes(name) && <Badge state="paused" />}
              </>
            ),
          },
          { title: "Cron", cell: ({ cron }) => <code>{clip(cron)}</code> },
          { title: "Time zone", cell: ({ timeZone }) => timeZone },
          { title: "Next", cell: ({ nextAt }) => <NextTick nextAt={nextAt} /> },
          { title: "Payload", kind: "prose", cell: ({ payload }) => payload && <code>{payload}</code> },
        ]}
      />
    ),
  };
}

function NextTick({ nextAt }: Pick<Schedule, "nextAt">): Html {
  const isOverdue = useView().now - nextAt.getTime() > OVERDUE;
  return (
    <>
      <Time date={nextAt} />
      {isOverdue && <span class="error">, but no process runs the schedules</span>}
    </>
  );
}
