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
    counted: all("start").filter(({ id, token }) => accepted.get(id) === token),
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

/** A run that counted had its share from its start to its end. One that lost its lease may overlap any. */
export function checkConcurrency({ counted, ends }, limit, concurrency) {
  const peaks = [...groupBy(counted, ({ options }) => options?.uses?.[limit]).values()].map((runs) => {
    const changes = runs.flatMap(({ at, token }) => [
      [at, 1],
      [ends.get(token).at, -1],
    ]);
    let running = 0;
    return Math.max(...changes.sort(([a], [b]) => a - b).map(([, change]) => (running += change)));
  });
  expect(Math.max(...peaks)).toBe(concurrency);
}

/**
 * A frozen worker notes a start late, so this goes by `claims`: for each claim of a job, two times by the database's
 * clock between which it was made.
 */
export function checkRate({ runs }, claims, name, { limit, interval }) {
  const times = runs
    .filter(({ options }) => options?.uses?.[name])
    .map((run) => claims.findLast(({ id, claim }) => id === run.id && claim <= run.token));
  expect(times.length).toBeGreaterThan(2 * limit);
  expect(times.slice(limit).filter(({ latest }, index) => latest - times[index].earliest < interval)).toEqual(
    [],
  );
}

/** `ticks` has the time of each tick that its schedule moved on from, and the time at which it did. */
export function checkTicks({ counted }, ticks) {
  expect(ticks.length).toBeGreaterThan(3);
  expect(counted.filter(({ tick }) => tick)).toHaveLength(ticks.length);
  expect(new Set(ticks.map(({ due_at }) => due_at.getTime())).size).toBe(ticks.length);
  expect(ticks.filter(({ due_at, passed_at }) => passed_at < due_at)).toEqual([]);
}

export function checkDelays({ runs }) {
  const delayed = runs.filter(({ options }) => options?.delay > 0);
  expect(delayed).not.toEqual([]);
  expect(delayed.filter(({ time, sentAt, options }) => time < sentAt + options.delay)).toEqual([]);
}

/** All the adds of a value got one id, and no other job with that value ran. */
export function checkUnique({ all, runs }) {
  const values = [...groupBy([...all("added"), ...runs], ({ options }) => options?.unique).values()];
  expect(values.some((entries) => entries.filter(({ event }) => event === "added").length > 1)).toBe(true);
  expect(values.filter((entries) => entries.some(({ id }) => id !== entries[0].id))).toEqual([]);
}

/** The job that an add returned ran with that add's payload, or with that of an add that did not precede it. */
export function checkCoalesced({ all, adding, added, starts, accepted }) {
  const adds = all("added").filter(({ options }) => options.coalesce);
  expect(new Set(adds.map(({ id }) => id)).size).toBeLessThan(adds.length);
  const stale = ({ id, tag }) => added.get(starts.get(accepted.get(id)).tag)?.at < adding.get(tag).at;
  expect(adds.filter(stale)).toEqual([]);
}

export function checkDependants({ runs, ends, accepted }) {
  const dependants = runs.filter(({ options }) => options?.after?.length > 0);
  const early = ({ at, options }) => options.after.some((id) => !(ends.get(accepted.get(id))?.at < at));
  expect(dependants).not.toEqual([]);
  expect(dependants.filter(early)).toEqual([]);
}

/** Has the database note what no actor sees. The function that it returns reads the claims and ticks so far. */
export async function watchDatabase(sql) {
  async function note(table, columns, values, event, when) {
    await sql(`create table §.${table} (${columns})`);
    await sql(`create function §.note_${table}() returns trigger language plpgsql as
      $$ begin insert into §.${table} select ${values}; return null; end $$`);
    await sql(`create trigger noted after ${event} for each row
      when (${when}) execute function §.note_${table}()`);
  }
  await note(
    "ticks",
    "due_at timestamptz, passed_at timestamptz",
    "old.due_at, clock_timestamp()",
    "update on §.schedules",
    "new.due_at <> old.due_at",
  );
  await note(
    "claims",
    "claim float8, id float8, earliest timestamptz, latest timestamptz",
    "new.claim, unnest(new.jobs), statement_timestamp(), clock_timestamp()",
    "insert on §.leases",
    "true",
  );
  return async () => ({
    ticks: await sql("table §.ticks"),
    claims: await sql("table §.claims order by claim"),
  });
}
