-- A caller's transaction may stay open for long, so it locks no job. It appends to changes, and a worker applies that.

-- Asks that coalescing jobs take the options and times of the later adds in a batch. `holders` is from take_values.
create function ask_for_changes(batch json, ids bigint[], holders bigint[]) returns void
language plpgsql as $$
declare
  names text[];
begin
  with asked as (
    insert into changes (job, cancels, options, due_at)
    select holder, false, options, case when options ? 'reschedule' then bounded_time(
      coalesce(time_for((options -> 'delay')::float8, (options -> 'runAt')::float8), began()),
      coalesce((select added_at from jobs where jobs.id = holder), began()), (options -> 'maxDelay')::float8
    ) end
    from (
      select holder, jsonb_strip_nulls(added::jsonb - 'payload') as options
      from rows from (unnest(ids), unnest(holders), json_array_elements(batch)) job (id, holder, added)
      where id <> holder offset 0
    ) later
    where options ? 'changes'
    returning options ->> 'name' as name
  )
  select array_agg(distinct name) into names from asked;
  perform announce_name(name) from unnest(names) name;
end $$;

-- Asks that the jobs which match a filter be cancelled, and returns how many. `filter.code` is as in run.sql.
create function ask_to_cancel(filter jsonb) returns text
language plpgsql set search_path from current set jit = off as $$
declare
  ignored text := begin_call((filter -> 'code')::integer, null);
  ids bigint[] := (find_uncancelled(filter)).ids;
begin
  if ids is not null then
    insert into changes (job, cancels) select unnest(ids), true;
    -- A worker may claim them ahead before the commit. A notice has room for so many ids, and an empty list means any.
    perform announce(json_build_object('cancelling', case when cardinality(ids) <= 400 then ids else '{}' end, 'chores', true));
  end if;
  return coalesce(cardinality(ids), 0);
end $$;

-- The jobs that match a filter, but for those that are being cancelled, and each of their names.
create function find_uncancelled(filter jsonb, out ids bigint[], out names text[])
language plpgsql stable as $$
begin
  execute format(
    'select array_agg(id), array_agg(distinct name) from jobs where %s and not is_cancelling(id)', condition_for(filter)
  ) into ids, names using case when filter ? 'state' then running_jobs() end;
end $$;

create function is_cancelling(job_id bigint) returns boolean
language plpgsql stable set enable_seqscan = off as $$
begin
  return exists (select from changes where job = job_id and cancels);
end $$;
