-- The commonest errors of the jobs that are failed or backing off. It reads the newest 5,000 of the first kind, and
-- the 5,000 delayed jobs that are due soonest. Messages that differ only in their numbers and ids count as one.
create or replace function commonest_errors(request jsonb) returns json
language sql stable as $$
  with recent as (
    (select id, name, state, error from jobs where state = 'failed' order by id + 0 desc limit 5000)
    union all
    (select id, name, state, error from jobs where state = 'delayed' order by due_at limit 5000)
  ), messages as (
    select name, left(message_of(error), 300) as message, max(id) as id,
      count(*) filter (where state = 'failed') as failed, count(*) filter (where state = 'delayed') as retrying
    from recent where error is not null group by 1, 2
  )
  select coalesce(json_agg(commonest), '[]') from (
    select name, case when count(*) = 1 then min(message) else pattern end as message,
      sum(failed) as failed, sum(retrying) as retrying, max(id) as example
    from messages, regexp_replace(message, '\m[0-9a-f-]*[0-9][0-9a-f-]*\M|[0-9]+', '#', 'g') pattern
    group by name, pattern order by sum(failed + retrying) desc, max(id) desc limit (request -> 'limit')::integer
  ) commonest
$$;
