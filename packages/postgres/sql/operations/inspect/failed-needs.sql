-- Among the newest 5,000 failed jobs, those that the most others come straight after.
create or replace function failed_needs(request jsonb) returns json
language sql stable as $$
  select coalesce(json_agg(longest), '[]') from (
    select id, (select count(*) from dependencies where needs = id) as waiting
    from (select id, has_dependants from jobs where state = 'failed' order by id + 0 desc limit 5000) job
    where has_dependants order by 2 desc, id limit (request -> 'limit')::integer
  ) longest
  where waiting > 0
$$;
