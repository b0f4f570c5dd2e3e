-- Those of these jobs that are failed now, in id order.
create or replace function failed_among(request jsonb) returns json
language sql stable as $$
  -- Comparing as text keeps the planner from reading jobs_failed whole.
  select to_json(array(
    select describe_job(jobs) from jobs
    where id = any((request ->> 'ids')::bigint[]) and state::text = 'failed' order by id
  ))
$$;
