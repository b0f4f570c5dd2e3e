-- A sleep, a wait for an event and a call are all one thing: a step that is over when its ends_at has come. An event or the
-- end of a job brings that time forward. The step stays open until its handler is told, which gives it its number.
-- The lock guards every open step, so nothing that races with a suspension is lost.

-- Opens those of these waits that are of the jobs `ids`. Returns the calls that were refused.
create function begin_waits(waits jsonb, ids bigint[]) returns jsonb
language plpgsql as $$
declare
  calls jsonb;
  stepped bigint[];
begin
  assert has_lock();
  with given as materialized (
    select *, clock() - milliseconds(age) as started_at
    from rows from (jsonb_to_recordset(waits) as (
      job bigint, name text, kind text, event text, age float8, ms float8, error text, "row" text
    )) with ordinality
    where is_in(ids, job)
  ), timed as (
    select *, coalesce(started_at + milliseconds(ms), never()) as ends_at from given
  ), opened as (
    insert into steps (job, name, kind, event, started_at, ends_at, error)
    select job, name, kind, event, started_at, ends_at, error::json from timed where kind <> 'call' on conflict do nothing
  )
  select jsonb_agg(timed order by ordinality) filter (where kind = 'call'), array_agg(distinct job)
  into calls, stepped from timed;
  perform count_steps(stepped, null);
  return case when calls is not null then begin_calls(calls) end;
end $$;

-- When the first of a job's open waits of one kind ends.
create function first_end(job_id bigint, of_kind text) returns timestamptz
language plpgsql stable as $$
begin
  return (select ends_at from steps where job = job_id and kind = of_kind and number is null order by ends_at limit 1);
end $$;

create function next_end(job_id bigint) returns timestamptz
language sql stable as $$
  select least(first_end(job_id, 'sleep'), first_end(job_id, 'event'), first_end(job_id, 'call'), never())
$$;

-- Gives a number to the waits of a job that are over, and returns their names.
create function close_waits(job_id bigint, as_number integer) returns text[]
language plpgsql as $$
declare
  moment timestamptz := clock();
  names text[];
  advanced boolean;
begin
  assert has_lock();
  with closed as (
    update steps set number = as_number
    where job = job_id and kind = any('{sleep,event,call}') and number is null and ends_at <= moment returning name, error
  )
  select array_agg(name), bool_or(error is null) into names, advanced from closed;
  if advanced then
    perform count_steps(array[job_id], array[job_id]);
  end if;
  return names;
end $$;

-- Tells a run which of its waits are over. One that asks `again` may not have heard the first answer.
create function look(job_id bigint, as_number integer, again boolean) returns jsonb
language plpgsql as $$
declare
  names text[] := close_waits(job_id, as_number);
begin
  if again then
    names := array(select name from steps where job = job_id and number = as_number);
  end if;
  return jsonb_build_object(
    'ended', case when names is not null then describe_steps(job_id, names) end,
    'dueIn', -ms_since(nullif(next_end(job_id), never()))
  );
end $$;
