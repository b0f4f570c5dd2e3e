import type { CommonError } from "@dispatchq/postgres";
import { errorFilter } from "../../filter.js";
import { paths } from "../../paths.js";
import { overviewRead, readLimits } from "../../reading/shared.js";
import { LineTable } from "../../ui/line-table.js";
import { Ask, Count, JobLink } from "../../ui/links.js";
import { Section } from "../../ui/section.js";
import { Table } from "../../ui/table.js";
import { clip, errorText } from "../../ui/text.js";
import type { Html } from "../../ui/view.js";
import type { Page, Visit } from "../../visit.js";
import { Names } from "./names.js";
import { Problems } from "./problems.js";
import { readSeries } from "./series.js";
import { ThroughputCharts } from "./throughput.js";

export async function overviewPage(visit: Visit): Promise<Page> {
  const [overview, limits, series] = await Promise.all([
    visit.reads.need(...overviewRead(visit)),
    readLimits(visit),
    readSeries(visit),
  ]);
  return {
    title: "Overview",
    actions: <Ask to={paths.add()}>Add a job</Ask>,
    body: (
      <>
        <Problems overview={overview} limits={limits} />
        <ThroughputCharts series={series} />
        <Section title="Jobs by name">
          <Names names={overview.names} paused={overview.paused} />
        </Section>
        <Section title="Longest lines">
          <LineTable lines={overview.lines} empty="No job waits for a key, a path or a limit." />
        </Section>
        <Section title="Commonest errors">
          <Errors errors={overview.errors} />
        </Section>
      </>
    ),
  };
}

function Errors({ errors }: { errors: CommonError[] }): Html {
  const count = (error: CommonError, value: number, state: "failed" | "delayed"): Html => (
    <Count value={value} estimated={error.estimated} filter={{ state, ...errorFilter(error) }} />
  );
  return (
    <Table
      name="Errors"
      rows={errors}
      identify={({ name, message }) => [name, message]}
      empty="No job is failed, or waiting to try again."
      columns={[
        { title: "Name", cell: ({ name }) => clip(name) },
        { title: "Error", kind: "prose", cell: ({ message }) => errorText(message) },
        { title: "Failed", kind: "number", cell: (error) => count(error, error.failed, "failed") },
        { title: "Retrying", kind: "number", cell: (error) => count(error, error.retrying, "delayed") },
        { title: "Such as", kind: "number", cell: ({ example }) => <JobLink id={example} /> },
      ]}
    />
  );
}
