-- As add_jobs, for rows with no keys, time, `waitTimeout`, `unique`, `coalesce`, `after` or `uses`, of which all or none have
-- a composition. There is nothing to check, and every job is ready, so one short statement does it all.
create function add_plain_jobs(batch json, code integer, patience float8) returns text
language plpgsql set search_path from current set jit = off set plan_cache_mode = force_generic_plan as $$
declare
  ignored text := begin_call(code, patience);
  old_lead bigint := coalesce(pg_sequence_last_value('composition_lead'), 0);
  new_lead bigint;
  ids text;
  names text[];
begin
  with added as (
    insert into jobs (
      id, composition, name, route, locality, details, payload, payload_bytes, awaited, hold_on_failure, max_crashes, parent,
      priority, keep, on_failure
    )
    select
      id, coalesce(composition, id + old_lead), name, coalesce(route, '["io"]'), locality, details::json, payload::json,
      coalesce(octet_length(payload), 0), awaited is true, hold is true, coalesce(crashes, 3), parent, coalesce(priority, 0),
      coalesce(keep, "usualKeep"), "onFailure"
    from (
      select nextval('ids') as id, * from json_to_recordset(batch) as (
        name text, payload text, composition bigint, route text, locality text,
        details text, awaited boolean, hold boolean, crashes integer, parent bigint, priority float8,
        keep float8, "usualKeep" float8, "onFailure" text
      )
    ) given
    returning id, composition, priority, payload_bytes, parent, name, route, locality
  ), ready as (
    insert into lines (
      line, rank, composition, job, bytes, setbacks, keyed, prefetchable, batchable, coalescing, name, route, locality
    )
    select 0, -priority, composition, id, payload_bytes, 0, false, parent is null, true, false, name, route, locality from added
  )
  select array_to_json(array_agg(id)), array(select name from added group by name), max(lead_for(composition, id))
  into ids, names, new_lead from added;

  if new_lead > old_lead then
    ignored := raise_lead(new_lead);
  end if;
  perform announce_name(name) from unnest(names) name;
  ignored := check_patience(patience);
  return ids;
end $$;
