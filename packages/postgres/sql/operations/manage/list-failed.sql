create or replace function list_failed(request jsonb) returns json
language sql stable as $$
  select to_json(array(
    select describe_job(jobs) from jobs
    where state = 'failed' and id + 0 > (request -> 'after')::bigint
      and (not request ? 'name' or name = request ->> 'name')
    order by id + 0 limit (request -> 'limit')::bigint
  ))
$$;
