-- As add_jobs, for rows with no time, `unique`, `coalesce`, `after` or `uses`. There is nothing to check, and a statement
-- that leaves out their columns is faster.
create or replace function add_plain_jobs(batch json, code integer, patience float8) returns text
language plpgsql set search_path from current set jit = off set plan_cache_mode = force_generic_plan as $$
declare
  -- An assignment, unlike perform, is evaluated without starting the executor.
  ignored text := begin_add(code, patience);
  old_lead bigint := coalesce(pg_sequence_last_value('composition_lead'), 0);
  new_lead bigint;
  ids text;
  names text[];
begin
  with added as (
    insert into jobs (
      id, composition, state, name, route, locality, owns, shares, details, payload, payload_bytes,
      awaited, hold_on_failure, max_crashes, parent, priority
    )
    select
      id,
      coalesce(composition, id + greatest(old_lead, max(lead_for(composition, id)) over (rows unbounded preceding))),
      case when owns is null then 'ready'::job_state else 'new' end,
      name, coalesce(route, '["io"]'), locality, owns::bigint[], shares::bigint[], details::json, payload::json,
      coalesce(octet_length(payload), 0), awaited is true, hold is true, coalesce(crashes, 3), parent, coalesce(priority, 0)
    from (
      select nextval('ids') as id, * from json_to_recordset(batch) as (
        name text, payload text, composition bigint, route text, locality text, owns text, shares text,
        details text, awaited boolean, hold boolean, crashes integer, parent bigint, priority float8
      )
    ) given
    returning id, name, composition
  )
  select array_to_json(array_agg(id order by id)), array_agg(distinct name), max(lead_for(composition, id))
  into ids, names, new_lead from added;

  if new_lead > old_lead then
    perform raise_lead(new_lead);
  end if;
  perform announce_name(name) from unnest(names) name;
  ignored := check_patience(patience);
  return ids;
end $$;
