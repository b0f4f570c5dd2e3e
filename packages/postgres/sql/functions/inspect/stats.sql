-- The two passes below are functions of their own, as only `return query` lets the server share them among its cores.

-- The jobs that are not running, in groups. `by_gates` parts them by the gates that they use too.
create function group_jobs(of_name text, running bigint[], by_gates boolean)
returns table (
  name text, failed boolean, delayed boolean, gates bigint[], jobs bigint, keyed bigint, erring bigint, oldest timestamptz
)
language plpgsql stable set work_mem = '64MB' set plan_cache_mode = force_custom_plan set parallel_tuple_cost = 0 as $$
#variable_conflict use_column
begin
  return query
    select name, failed_at is not null, due_at is not null, case when by_gates then use_gates end,
      count(*), count(turn), count(error), min(coalesce(due_at, since, added_at))
    from jobs where not cancelled and (of_name is null or name = of_name) and not is_in(running, id)
    group by 1, 2, 3, 4;
end $$;

-- How many jobs are queued, as rows to be summed. Ready jobs that no claim has looked at may be held back, and it checks
-- only so many of them.
create function count_queued(of_name text) returns table (name text, jobs bigint)
language plpgsql stable set plan_cache_mode = force_custom_plan as $$
#variable_conflict use_column
declare
  most_checked constant integer := 5000;
begin
  return query select name, count(*) from lines where line = 0 and (of_name is null or name = of_name) group by name;
  return query
    select name, -count(*) from (
      select name, job, wants_key from lines
      where line = 0 and (wants_key is not null or use_gates is not null) and (of_name is null or name = of_name)
      limit most_checked
    ) unchecked
    where (select is_held_back(stored, wants_key is not null) from jobs stored where id = job) group by name;
end $$;

-- For each name and state, how many jobs there are, and for how many ms the oldest has been so. A delayed job's age
-- counts from when it is due, so it is negative until then. With `request.limitLines`, the same pass over the jobs
-- also finds so many of the longest lines for limits.
create function stats(request jsonb) returns json
language plpgsql stable set enable_seqscan = on as $$
declare
  of_name text := request ->> 'name';
  most_lines integer := request -> 'limitLines';
begin
  return (
    with groups as materialized (
      select * from group_jobs(of_name, running_jobs(), most_lines is not null)
    ), counts as (
      select name, case when failed then 'failed' when delayed then 'delayed' else 'blocked' end as state,
        sum(jobs) as jobs, ms_since(min(oldest)) as age
      from groups group by 1, 2
      union all
      -- The pass over the jobs cannot tell the queued ones from the blocked.
      select name, state, sign * jobs, null
      from count_queued(of_name), (values ('queued', 1), ('blocked', -1)) share (state, sign)
      union all
      select name, 'running', count(*), ms_since(min(claimed_at))
      from leases, unnest(jobs) leased, lateral (select name from jobs where id = leased and not cancelled offset 0) job
      where of_name is null or name = of_name group by name
      union all
      select name, case when discarded then 'discarded' else 'succeeded' end, sum(cardinality(ids)), null
      from finished where name is not null and (of_name is null or name = of_name)
      group by name, discarded
      union all
      select name, 'succeeded', count(*), null from (select unnest(names) as name from finished) mixed
      where of_name is null or name = of_name
      group by name
    ), longest as (
      select gate, sum(jobs)::bigint as jobs from groups, unnest(gates) gate where not failed and not delayed
      group by gate order by 2 desc limit 500
    )
    select json_build_object(
      'counts', (select coalesce(json_agg(counts), '[]') from counts),
      'keyed', (select coalesce(sum(keyed), 0) from groups),
      'failing', (select coalesce(sum(erring), 0) from groups where failed or delayed),
      'limitLines', (select limit_lines(array_agg(gate), array_agg(jobs), most_lines) from longest)
    )
  );
end $$;
