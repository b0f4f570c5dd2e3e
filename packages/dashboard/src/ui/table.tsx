import { words } from "@dispatchq/postgres/internal";
import type { Child } from "hono/jsx";
import { BOUNDS } from "../bounds.js";
import { Empty, idOf } from "./section.js";
import type { Html } from "./view.js";

export interface Column<Row> {
  title: string;
  /** Its class in table.css. The first column needs none. */
  kind?: "number" | "short" | "prose" | "graph" | "controls";
  cell(row: Row): Child;
}

interface TableProps<Row> {
  name: string;
  rows: Row[];
  /** Tells a row from the others. */
  identify(row: Row): unknown;
  columns: Column<NoInfer<Row>>[];
  /** What to say if there are no rows. */
  empty?: string;
}

/** On a narrow screen each row becomes a card, whose cells carry their own labels. */
export function Table<Row>({ name, rows, identify, columns, empty }: TableProps<Row>): Html {
  if (rows.length === 0) return <Empty>{empty}</Empty>;
  const [first, ...others] = columns;
  return (
    <>
      <div class="card">
        <table aria-label={name}>
          <thead>
            <tr>
              {columns.map(({ title, kind }) => (
                <th scope="col" class={kind}>
                  <span>{title}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, BOUNDS.rows).map((row) => (
              <tr id={idOf(name, identify(row))}>
                <th scope="row">{first.cell(row)}</th>
                {others.map(({ title, kind, cell }) => (
                  <td class={kind} data-label={title}>
                    {cell(row)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {rows.length > BOUNDS.rows && <p class="note">Only the first {words.count(BOUNDS.rows)} are shown.</p>}
    </>
  );
}
