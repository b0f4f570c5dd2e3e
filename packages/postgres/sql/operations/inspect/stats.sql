-- The pass over the jobs. It is a function of its own, as only `return query` lets the server share it among its cores.
-- The planner would not, by line: it expects every name in every line, and so far too many groups to pass on.
create or replace function group_jobs(of_name text, by_line boolean)
returns table (name text, state job_state, lacks bigint, jobs bigint, run_at timestamptz, oldest timestamptz)
language plpgsql stable set work_mem = '64MB' set plan_cache_mode = force_custom_plan set parallel_tuple_cost = 0 as $$
#variable_conflict use_column
begin
  return query
    select name, state, max(lacks), count(*), min(run_at),
      min(case when state = 'delayed' then due_at else coalesce(run_at, since, added_at) end)
    from jobs where not cancelled and (of_name is null or name = of_name)
    group by name, state, run_at is null, case when by_line then line end;
end $$;

-- For each name and state, how many jobs there are, and for how many ms the oldest has been so. A delayed job's age
-- counts from when it is due, so it is negative until then. With `request.limitLines`, the same pass over the jobs
-- also finds so many of the longest lines for limits.
create or replace function stats(request jsonb) returns json
language plpgsql stable set enable_seqscan = on as $$
declare
  of_name text := request ->> 'name';
  most_lines integer := request -> 'limitLines';
begin
  return (
    with groups as materialized (
      select * from group_jobs(of_name, most_lines is not null)
    ), counts as (
      select name, public_state(state, run_at) as state, sum(jobs) as jobs, ms_since(min(oldest)) as age
      from groups group by 1, 2
      union all
      select name, case when discarded then 'discarded' else 'succeeded' end, sum(cardinality(ids)), null
      from finished where name is not null and (of_name is null or name = of_name)
      group by name, discarded
      union all
      select name, 'succeeded', count(*), null from (select unnest(names) as name from finished) mixed
      where of_name is null or name = of_name
      group by name
    ), longest as (
      select lacks, sum(jobs)::bigint as jobs from groups where lacks is not null and most_lines is not null
      group by lacks order by 2 desc limit 500
    )
    select json_build_object(
      'counts', (select coalesce(json_agg(counts), '[]') from counts),
      'keyed', (select coalesce(sum(jobs), 0) from groups where state in ('new', 'blocked')),
      'failing', (select coalesce(sum(jobs), 0) from groups where state in ('failed', 'delayed')),
      'limitLines', (select limit_lines(array_agg(lacks), array_agg(jobs), most_lines) from longest)
    )
  );
end $$;

create or replace function ms_since(moment timestamptz) returns float8
language sql stable as $$
  select 1000 * date_part('epoch', now() - moment)
$$;
