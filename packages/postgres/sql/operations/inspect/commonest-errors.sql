-- The commonest errors of the jobs that are failed or backing off. `request.jobs` is how many those are. Past 10,000 it
-- reads only a sample of the table's pages. Messages that differ only in their numbers and ids count as one.
create or replace function commonest_errors(request jsonb) returns json
language plpgsql stable as $$
declare
  share float8 := least(1, 10000 / (request -> 'jobs')::float8);
begin
  return (
    with sample as (
      select id, name, state, error from jobs where share = 1 and state = 'failed'
      union all
      select id, name, state, error from jobs where share = 1 and state = 'delayed'
      union all
      select id, name, state, error from jobs tablesample system (100 * share) repeatable (0)
      where share < 1 and state in ('failed', 'delayed')
    ), messages as (
      select name, left(message_of(error), 300) as message, max(id) as id,
        count(*) filter (where state = 'failed') as failed, count(*) filter (where state = 'delayed') as retrying
      from sample where error is not null group by 1, 2
    )
    select coalesce(json_agg(commonest), '[]') from (
      select name, case when count(*) = 1 then min(message) else pattern end as message, max(id) as example,
        round(sum(failed) / share) as failed, round(sum(retrying) / share) as retrying, share < 1 as estimated
      from messages, regexp_replace(message, '\m[0-9a-f-]*[0-9][0-9a-f-]*\M|[0-9]+', '#', 'g') pattern
      group by name, pattern
      order by sum(failed + retrying) desc, max(id) desc limit (request -> 'limit')::integer
    ) commonest
  );
end $$;
