-- A message with `#` for each number or id in it, but for a code: one that opens it, or follows a word such as "status".
create function pattern_of(message text) returns text
language sql immutable as $$
  select string_agg(case when part[1] is not null then part[1] when part[2] is not null then '#' else part[3] end, '')
  from regexp_matches(
    message, '(^[1-5][0-9][0-9]\M|\m(?:https?|status|code|errno|error)[ :=]+[0-9]{1,5}\M)|(\m[0-9a-f-]*[0-9][0-9a-f-]*\M|[0-9]+)|(.)', 'gi'
  ) part
$$;

-- The commonest errors of the jobs that are failed or backing off. `request.jobs` is how many those are. Past 10,000 it
-- reads only a sample of the table's pages. Messages that differ only in their numbers and ids count as one.
create function commonest_errors(request jsonb) returns json
language plpgsql stable as $$
declare
  share float8 := least(1, 10000 / (request -> 'jobs')::float8);
begin
  return (
    with sample as (
      select id, name, failed_at, error from jobs where share = 1 and failed_at is not null
      union all
      select id, name, failed_at, error from jobs where share = 1 and due_at is not null
      union all
      select id, name, failed_at, error from jobs tablesample system (100 * share) repeatable (0)
      where share < 1 and (failed_at is not null or due_at is not null)
    ), messages as (
      select name, left(message_of(error), 300) as message, max(id) as id,
        count(failed_at) as failed, count(*) - count(failed_at) as retrying
      from sample where error is not null group by 1, 2
    )
    select coalesce(json_agg(commonest), '[]') from (
      select name, case when count(*) = 1 then min(message) else pattern end as message, max(id) as example,
        round(sum(failed) / share) as failed, round(sum(retrying) / share) as retrying, share < 1 as estimated
      from messages, pattern_of(message) pattern
      group by name, pattern
      order by sum(failed + retrying) desc, max(id) desc limit (request -> 'limit')::integer
    ) commonest
  );
end $$;
