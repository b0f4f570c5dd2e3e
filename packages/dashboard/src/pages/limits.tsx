import type { KeyLimit, LimitUse } from "@dispatchq/postgres";
import { words } from "@dispatchq/postgres/internal";
import { BOUNDS } from "../bounds.js";
import { paths } from "../paths.js";
import { overviewRead, readLimits } from "../reading/shared.js";
import { LineTable } from "../ui/line-table.js";
import { Ask, Count } from "../ui/links.js";
import { Pending, Section } from "../ui/section.js";
import { type Column, Table } from "../ui/table.js";
import { clip } from "../ui/text.js";
import type { Html } from "../ui/view.js";
import type { Page, Visit } from "../visit.js";

const SETTINGS: Column<LimitUse | KeyLimit>[] = [
  { title: "Concurrency", kind: "number", cell: ({ concurrency }) => bound(concurrency, words.count) },
  { title: "Rate", kind: "number", cell: ({ rate }) => bound(rate, words.rate) },
];

export async function limitsPage(visit: Visit): Promise<Page> {
  const { queue, reads } = visit;
  const [limits, keys] = await Promise.all([
    readLimits(visit),
    reads.need(["keys"], () => queue.keyLimits({ limit: BOUNDS.rows + 1 })),
  ]);
  if (limits.length === 0) return { title: "Limits", body: <Limits limits={limits} /> };
  const lines = (await reads.want(...overviewRead(visit)))?.lines.filter(({ reason }) => reason === "limit");
  return {
    title: "Limits",
    body: (
      <>
        <Limits limits={limits} />
        <Section title="Keys with their own settings">
          <Keys keys={keys} />
        </Section>
        <Section title="Longest lines">
          {lines ? (
            <LineTable lines={lines} empty="None of the queue's longest lines is for a limit." />
          ) : (
            <Pending />
          )}
        </Section>
      </>
    ),
  };
}

function Limits({ limits }: { limits: LimitUse[] }): Html {
  return (
    <Table
      name="Limits"
      rows={limits}
      identify={({ name }) => name}
      empty="No limit is set. An app sets one with queue.setLimit."
      columns={[
        { title: "Limit", cell: ({ name }) => clip(name) },
        ...SETTINGS,
        { title: "In use, on all keys", kind: "number", cell: ({ used }) => words.count(used) },
        { title: "Keys in use", kind: "number", cell: ({ keysInUse }) => words.count(keysInUse) },
        {
          title: "Keys backing off",
          kind: "number",
          cell: ({ keysBackingOff }) => words.count(keysBackingOff),
        },
        { title: "Change", kind: "controls", cell: ({ name }) => change(name) },
      ]}
    />
  );
}

function Keys({ keys }: { keys: KeyLimit[] }): Html {
  return (
    <Table
      name="Keys"
      rows={keys}
      identify={({ name, key }) => [name, key]}
      empty="Every key has its limit's settings."
      columns={[
        { title: "Key", cell: ({ key }) => clip(key) || <small>no key</small> },
        { title: "Limit", cell: ({ name }) => clip(name) },
        ...SETTINGS,
        {
          title: "In use",
          kind: "number",
          cell: ({ name, key, used }) => (
            <Count value={used} filter={{ state: "running", limit: name, limitKey: key }} />
          ),
        },
        { title: "Change", kind: "controls", cell: ({ name, key }) => key !== "" && change(name, key) },
      ]}
    />
  );
}

function change(limit: string, key = ""): Html {
  return (
    <Ask to={paths.limit(limit, key)} label={`Change the ${clip(words.limitKey({ limit, key }))}`}>
      Change
    </Ask>
  );
}

function bound<Value>(value: Value | null | undefined, text: (value: Value) => string): Html | string {
  if (value === undefined) return <small>the limit's</small>;
  return value === null ? <small>no bound</small> : text(value);
}
