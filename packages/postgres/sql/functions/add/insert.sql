-- Inserts the rows of a batch, which are described in src/jobs/row.ts. `ids` has one for each row, or 0 for a row to
-- leave out. `all_uses` are their distinct `uses`, and `dependants` those that wait for other jobs. The rows' turns
-- follow `last_turn`.
-- It keeps no lock that a worker waits for and reads no table, so it is safe in a caller's transaction of any length and
-- isolation level.
create function insert_jobs(batch json, ids bigint[], all_uses text[], dependants bigint[], last_turn bigint) returns void
language plpgsql as $$
declare
  old_lead bigint := coalesce(pg_sequence_last_value('composition_lead'), 0);
  new_lead bigint;
  all_used job_uses[] := case when all_uses is not null then array(select read_uses(unnest(all_uses)::json)) end;
  nth_uses jsonb := case when all_uses is not null then (
    select jsonb_object_agg(uses, ordinality) from unnest(all_uses) with ordinality uses
  ) end;
  arrivals candidate[];
  waiting_names text[];
begin
  with read as (
    select ids[ordinality] as id, all_used[(nth_uses -> uses)::integer] as used,
      bounded_time(time_for(delay, "runAt"), began(), "maxDelay") as run_at,
      (ids[ordinality] in (select unnest(dependants))) is true as is_dependant, *
    from rows from (json_to_recordset(batch) as (
      name text, payload text, composition bigint, route text, locality text, owns text, shares text,
      details text, awaited boolean, hold boolean, crashes integer, parent bigint, priority float8,
      delay float8, "runAt" float8, "maxDelay" float8, "unique" text, "coalesce" text, uses text,
      keep float8, "usualKeep" float8, "onFailure" text, "waitTimeout" float8
    )) with ordinality
    where ids[ordinality] > 0 offset 0
  ), given as (
    select *, case when run_at > statement_timestamp() + ahead() then run_at end as due_at from read
  ), added as (
    insert into jobs (
      id, composition, turn, name, route, locality, owns, shares, details, payload, payload_bytes,
      awaited, hold_on_failure, max_crashes, parent, priority, run_at, due_at, renumber, once, value_hash, coalescing,
      use_limits, use_gates, use_amounts, keep, on_failure, wait_timeout, start_by
    )
    select
      id,
      coalesce(composition, id + greatest(old_lead, max(lead_for(composition, id)) over (rows unbounded preceding))),
      case when owns is not null and not is_dependant then greatest(last_turn + ordinality, microseconds(due_at)) end,
      name, coalesce(route, '["io"]'), locality, owns::bigint[], shares::bigint[], details::json,
      case when "coalesce" is null then payload::json end, coalesce(octet_length(payload), 0),
      awaited is true, hold is true, coalesce(crashes, 3), parent, coalesce(priority, 0),
      run_at, due_at, due_at is not null and composition is null,
      once_of(name, "unique", "coalesce"), value_hash_of("unique", "coalesce"), "coalesce" is not null,
      (used).limits, (used).gates, (used).amounts, coalesce(keep, "usualKeep"), "onFailure", "waitTimeout",
      case when "waitTimeout" is not null and due_at is null and not is_dependant then
        coalesce(run_at, clock()) + milliseconds("waitTimeout")
      end
    from given
    returning id, name, composition, turn, owns, shares,
      due_at is not null or id in (select unnest(dependants)) as waits, candidate_of(jobs, null, owns[1]) as arrival
  ), placed as materialized (
    select *, owns is not null and not waits and id not in (select min(id) from added where not waits group by owns[1]) as trails
    from added
  ), in_line as (
    insert into key_lines (key, exclusive, turn, job, trails)
    select key, exclusive, turn, id, trails from placed, holds_of(owns, shares) where turn is not null
  )
  select array_agg(arrival) filter (where not waits and not trails), array_agg(distinct name) filter (where waits),
    max(lead_for(composition, id))
  into arrivals, waiting_names, new_lead from placed;

  if new_lead > old_lead then
    perform raise_lead(new_lead);
  end if;
  if arrivals is not null then
    perform enqueue(arrivals);
  end if;
  if waiting_names is not null then
    perform announce_name(name) from unnest(waiting_names) name;
  end if;
end $$;

-- A job's time, or `max_delay` ms after it was added if that is sooner.
create function bounded_time(wanted timestamptz, added_at timestamptz, max_delay float8) returns timestamptz
language sql stable as $$
  select case when wanted > added_at + milliseconds(max_delay) then added_at + milliseconds(max_delay) else wanted end
$$;
