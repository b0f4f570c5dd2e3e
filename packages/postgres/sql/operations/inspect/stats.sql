-- For each name and state, how many jobs there are, and for how many ms the oldest has been so. A delayed job's age
-- counts from when it is due, so it is negative until then. One pass over the jobs.
create or replace function stats(request jsonb) returns json
language plpgsql stable set enable_seqscan = on set enable_sort = off as $$
declare
  of_name text := request ->> 'name';
begin
  return (
    select coalesce(json_agg(counts), '[]') from (
      select name, public_state(state, min(run_at)) as state, count(*) as jobs,
        ms_since(min(case when state = 'delayed' then due_at else coalesce(run_at, since, added_at) end)) as age
      from jobs where not cancelled and (of_name is null or name = of_name)
      group by name, jobs.state, run_at is null
      union all
      select name, case when discarded then 'discarded' else 'succeeded' end, sum(cardinality(ids)), null
      from finished where name is not null and (of_name is null or name = of_name)
      group by name, discarded
      union all
      select name, 'succeeded', count(*), null from (select unnest(names) as name from finished) mixed
      where of_name is null or name = of_name
      group by name
    ) counts
  );
end $$;

create or replace function ms_since(moment timestamptz) returns float8
language sql stable as $$
  select 1000 * date_part('epoch', now() - moment)
$$;
