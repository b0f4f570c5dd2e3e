create or replace function get_job(request jsonb) returns json
language sql stable as $$
  select describe_job(jobs) from jobs where id = (request -> 'id')::bigint and not cancelled
  union all
  select * from describe_finished((request -> 'id')::bigint)
$$;
