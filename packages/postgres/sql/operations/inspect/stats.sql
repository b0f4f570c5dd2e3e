-- For each name and state, how many jobs there are, and for how many ms the oldest has been so. A delayed job's age
-- counts from when it is due, so it is negative until then. One pass over the jobs.
create or replace function stats(request jsonb) returns json
language plpgsql stable set enable_seqscan = on set enable_sort = off as $$
declare
  of_name text := request ->> 'name';
begin
  return (
    select coalesce(json_agg(counts), '[]') from (
      select name, public_state(state, run_at) as state, count(*) as jobs,
        extract(epoch from now() - min(case when state = 'delayed' then due_at else added_at end)) * 1000 as age
      from jobs where not cancelled and (of_name is null or name = of_name)
      group by name, 2
      union all
      select name, case when discarded then 'discarded' else 'succeeded' end, sum(cardinality(ids)), null
      from finished where of_name is null or name = of_name
      group by name, discarded
    ) counts
  );
end $$;
