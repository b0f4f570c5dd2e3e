-- Inserts jobs in order and returns their ids as JSON. It keeps no lock and reads no table, so it is safe in a
-- caller's transaction of any length and isolation level. `code` and `patience` are as in run.sql; a caller's
-- transaction gives no patience, and keeps its own timeouts.
create or replace function add_jobs(batch json, code integer default null, patience float8 default null) returns text
language plpgsql set search_path from current set jit = off as $$
declare
  ids text;
  names text[];
  old_lead bigint := coalesce(pg_sequence_last_value('composition_lead'), 0);
  new_lead bigint;
begin
  perform check_code(code), case when patience is not null then set_config('lock_timeout', ceil(patience * 0.4)::text, true) end;

  with given as materialized (
    select nextval('ids') as id, *
    from json_to_recordset(batch) as (
      name text, payload text, composition bigint, route text, locality text, owns text, shares text,
      details text, awaited boolean, hold boolean, crashes integer, parent bigint
    )
  ), added as (
    insert into jobs (
      id, composition, state, name, route, locality, owns, shares, details, payload, payload_bytes,
      awaited, hold_on_failure, max_crashes, parent
    )
    select
      id,
      coalesce(composition, id + greatest(old_lead, max(lead_for(composition, id)) over (rows unbounded preceding))),
      case when owns is null then 'ready' else 'new' end::job_state,
      name, coalesce(route, '["io"]'), locality, owns::bigint[], shares::bigint[], details::json, payload::json,
      coalesce(octet_length(payload), 0), awaited is true, hold is true, coalesce(crashes, 3), parent
    from given
    returning id, name, composition
  )
  select array_to_json(array_agg(id order by id)), array_agg(distinct name), max(lead_for(composition, id))
  into ids, names, new_lead from added;

  if new_lead > old_lead then
    perform raise_lead(new_lead);
  end if;
  perform announce_name(name), check_patience(patience) from unnest(names) name;
  return ids;
end $$;
