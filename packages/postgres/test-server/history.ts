import { expect } from "vitest";

/** What the actors noted, beside what the database accepted. `at` is an entry's place among all of them. */
export async function readHistory({ events, sql }) {
  const entries = events().map((entry, at) => ({ ...entry, at }));
  const all = (kind) => entries.filter(({ event }) => event === kind);
  const index = (kind, field) => new Map(all(kind).map((entry) => [entry[field], entry]));
  const rows = await sql("select unnest(ids)::float8 as id, unnest(tokens)::float8 as token from §.finished");
  const accepted = new Map(rows.map(({ id, token }) => [id, token]));
  expect(accepted.size).toBe(rows.length);
  return {
    all,
    /** By tag. */
    adding: index("adding", "tag"),
    added: index("added", "tag"),
    /** By token. */
    starts: index("start", "token"),
    ends: index("end", "token"),
    /** The token of each job's run that counted. */
    accepted,
    runs: all("start").sort((a, b) => a.token - b.token),
  };
}

export function groupBy(entries, groupOf) {
  const groups = new Map();
  for (const entry of entries) {
    const value = groupOf(entry);
    if (value !== undefined) (groups.get(value) ?? groups.set(value, []).get(value)).push(entry);
  }
  return groups;
}

/** Every acknowledged job ran to its end. Only its last claim was accepted, and no worker was told otherwise. */
export function checkOutcomes({ all, added, starts, ends, accepted, runs }) {
  expect([...added.values()].filter(({ id }) => ends.get(accepted.get(id))?.id !== id)).toEqual([]);
  expect(starts.size).toBe(runs.length);
  expect(runs.filter(({ id, token }) => token > accepted.get(id))).toEqual([]);
  expect(all("complete").filter(({ id, token }) => token !== accepted.get(id))).toEqual([]);
}

export function checkKeys({ adding, added, ends, accepted, runs }) {
  for (const line of groupBy(runs, ({ key }) => key).values()) {
    let previous = line[0];
    let latestAdding = -1;
    for (const run of line) {
      if (previous.id !== run.id) {
        // The key moved on only after the accepted run had ended.
        expect(accepted.get(previous.id)).toBe(previous.token);
        expect(ends.get(previous.token).at).toBeLessThan(run.at);
      }
      // No job that ran before this one began to be added after this one had committed.
      latestAdding = Math.max(latestAdding, adding.get(run.tag).at);
      expect(added.get(run.tag)?.at ?? Infinity).toBeGreaterThan(latestAdding);
      previous = run;
    }
  }
}
