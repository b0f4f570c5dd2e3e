import type { FinishedJob, JobState, UnfinishedJob } from "@dispatchq/postgres";
import { words } from "@dispatchq/postgres/internal";
import { paths } from "../paths.js";
import { Link } from "./links.js";
import { Table } from "./table.js";
import { Badge, clip, errorText, jsonText, Time } from "./text.js";
import type { Html } from "./view.js";

/** All that a list shows of a job. The cache keeps these, and not payloads of a megabyte. */
export interface JobRow {
  id: number;
  name: string;
  state: JobState;
  addedAt?: Date;
  runAt?: Date;
  line?: string;
  error?: string;
  payload?: string;
}

export function toRow(job: UnfinishedJob | FinishedJob): JobRow {
  const { id, name, state, addedAt, key, path, error, payload } = job;
  const line = words.listOf(key ?? path);
  return {
    id,
    name,
    state,
    addedAt,
    runAt: "runAt" in job ? job.runAt : undefined,
    line: line && clip(line, 60),
    error: error && errorText(error),
    payload: jsonText(payload),
  };
}

export function JobTable({ rows, empty }: { rows: JobRow[]; empty?: string }): Html {
  return (
    <Table
      name="Jobs"
      rows={rows}
      identify={({ id }) => id}
      empty={empty}
      columns={[
        {
          title: "Job",
          cell: ({ id, name }) => <Link to={paths.job(id)}>{`${id}: ${clip(name, 60)}`}</Link>,
        },
        { title: "State", kind: "short", cell: ({ state }) => <Badge state={state} /> },
        { title: "Added", kind: "short", cell: ({ addedAt }) => addedAt && <Time date={addedAt} /> },
        { title: "Due", kind: "short", cell: ({ runAt }) => runAt && <Time date={runAt} /> },
        { title: "Key or path", cell: ({ line }) => line },
        {
          title: "Error or payload",
          kind: "prose",
          cell: ({ error, payload }) =>
            error ? <span class="error">{error}</span> : payload && <code>{payload}</code>,
        },
      ]}
    />
  );
}
