-- The failed jobs that the most others come straight after.
create or replace function failed_needs(request jsonb) returns json
language sql stable as $$
  select coalesce(json_agg(longest), '[]') from (
    select id, (select count(*) from dependencies where needs = id) as waiting from jobs
    where state = 'failed' and has_dependants and exists (select from dependencies)
    order by 2 desc, 1 limit (request -> 'limit')::integer
  ) longest
  where waiting > 0
$$;
