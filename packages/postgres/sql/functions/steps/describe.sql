-- The most bytes of results that a job's steps may have. src/limits.ts has the same number.
create function step_bytes() returns integer
language sql immutable as $$
  select 16 * 1024 * 1024
$$;

-- The steps of a job that have these names, or all, in the order in which its handler is told of them. Null if there are none.
-- Events and the results of calls have no bound in all, so those past the limit are left out.
create function describe_steps(job_id bigint, names text[]) returns jsonb
language plpgsql stable as $$
begin
  return (
    select jsonb_agg(jsonb_strip_nulls(jsonb_build_object(
      'name', name, 'kind', kind, 'number', number, 'event', event, 'child', child, 'forgotten', nullif(forgotten, false),
      'startedAt', 1000 * date_part('epoch', started_at), 'endsAt', 1000 * date_part('epoch', nullif(ends_at, never())),
      'bytes', bytes, 'result', case when so_far <= step_bytes() then result::text end,
      'error', case when number is not null or forgotten or ends_at <= began() then error::text end,
      'isOver', number is not null or ends_at <= began()
    )))
    from (
      select *, sum(bytes) over (order by number, ends_at, started_at, name) as so_far from (
        select * from steps where job = job_id and names is null
        union all
        select step.* from unnest(names) wanted, lateral (select * from steps where (job, name) = (job_id, wanted) offset 0) step
      ) step
      order by number, ends_at, started_at, name
    ) step
  );
end $$;

-- The steps of as many of these jobs as one reply should hold, by id. Their worker hands the others back.
create function steps_for_claim(ids bigint[]) returns jsonb
language plpgsql stable as $$
begin
  return (
    select jsonb_object_agg(id, coalesce(describe_steps(id, null), '[]')) from (
      select id, sum(size) over (order by ordinality) - size as before
      from unnest(ids) with ordinality given (id), lateral (
        select coalesce(sum(bytes + 200 + coalesce(pg_column_size(error), 0)), 0) as size from steps where job = id
      ) own
    ) job
    where before < claim_bytes()
  );
end $$;

-- The wait that a sleeping job began last, as earlier ones may have lost a race. For a call, the jobs of the first ten.
create function latest_wait(job_id bigint) returns json
language sql stable as $$
  with open as materialized (
    select name, kind, event, child, started_at, ends_at from steps
    where job = job_id and number is null and not forgotten and ends_at > began()
  )
  select json_build_object(
    'kind', kind, 'name', name, 'event', event, 'endsAt', epoch_ms(nullif(ends_at, never())),
    'calls', array(select child from open where child is not null order by child limit 10)
  )
  from open order by started_at desc limit 1
$$;
