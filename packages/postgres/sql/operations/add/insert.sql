-- Inserts the rows of a batch, which are described in src/jobs/row.ts. `ids` has one for each row, or 0 for a row to
-- leave out. It keeps no lock and reads no table, so it is safe in a caller's transaction of any length and isolation level.
create or replace function insert_jobs(batch json, ids bigint[]) returns void
language plpgsql as $$
declare
  names text[];
  lines bigint[];
  old_lead bigint := coalesce(pg_sequence_last_value('composition_lead'), 0);
  new_lead bigint;
begin
  with given as (
    select ids[ordinality] as id, time_for(delay, "runAt") as run_at, *
    from rows from (json_to_recordset(batch) as (
      name text, payload text, composition bigint, route text, locality text, owns text, shares text,
      details text, awaited boolean, hold boolean, crashes integer, parent bigint, priority float8,
      delay float8, "runAt" float8, "unique" text, "coalesce" text, after text, uses json
    )) with ordinality
  ), added as (
    insert into jobs (
      id, composition, state, name, route, locality, owns, shares, details, payload, payload_bytes,
      awaited, hold_on_failure, max_crashes, parent, priority, run_at, renumber, once, coalescing,
      use_limits, use_keys, use_amounts, line
    )
    select
      id,
      coalesce(composition, id + greatest(old_lead, max(lead_for(composition, id)) over (rows unbounded preceding))),
      case when run_at is null and after is null then first_state(owns is not null, uses is not null) else 'waiting' end,
      name, coalesce(route, '["io"]'), locality, owns::bigint[], shares::bigint[], details::json,
      case when "coalesce" is null then payload::json end, coalesce(octet_length(payload), 0),
      awaited is true, hold is true, coalesce(crashes, 3), parent, coalesce(priority, 0),
      run_at, run_at is not null and composition is null, once_of(name, "unique", "coalesce"), "coalesce" is not null,
      (used).limits, (used).keys, (used).amounts, (used).line
    from (select *, read_uses(name, coalesce(route, '["io"]'), uses) as used from given where id > 0 offset 0) job
    returning id, name, composition, state, line
  )
  select
    array_agg(distinct name), array_agg(distinct line) filter (where state = 'limited'), max(lead_for(composition, id))
  into names, lines, new_lead from added;

  if new_lead > old_lead then
    perform raise_lead(new_lead);
  end if;
  if lines is not null then
    perform check_later('lines', lines);
  end if;
  perform announce_name(name) from unnest(names) name;
end $$;

-- The state of a job that waits for neither a time nor another job, and is in no line yet.
create or replace function first_state(keyed boolean, limited boolean) returns job_state
language sql stable as $$
  select case when keyed then 'new'::job_state when limited then 'limited' else 'ready' end
$$;
