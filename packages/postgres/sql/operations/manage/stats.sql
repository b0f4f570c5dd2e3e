create or replace function stats(request jsonb) returns json
language sql stable as $$
  select coalesce(json_object_agg(state, jobs), '{}') from (
    select state, sum(jobs) as jobs from (
      select name, public_state(state) as state, 1 as jobs from jobs where not cancelled
      union all
      select name, case when discarded then 'discarded' else 'succeeded' end, cardinality(ids) from finished
    ) every_job
    where not request ? 'name' or name = request ->> 'name'
    group by state
  ) counts
$$;
