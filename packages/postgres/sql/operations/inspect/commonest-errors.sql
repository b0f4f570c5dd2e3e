-- The commonest errors of the jobs that are failed or backing off. Only a sample's errors are read, so the counts are
-- exact up to its size, and estimates beyond. Messages that differ only in their numbers and ids count as one.
create or replace function commonest_errors(request jsonb) returns json
language plpgsql stable as $$
declare
  sample_size constant integer := 10000;
begin
  return (
    with sample as materialized (
      select hashint8(id) as draw, ctid as place from jobs where state = 'failed'
      union all
      select hashint8(id), ctid from jobs where state = 'delayed' and error is not null
      order by 1 limit sample_size
    ), messages as (
      select name, left(message_of(error), 300) as message, max(id) as id,
        count(*) filter (where state = 'failed') as failed, count(*) filter (where state = 'delayed') as retrying
      from jobs where ctid = any(array(select place from sample)) group by 1, 2
    )
    select coalesce(json_agg(commonest), '[]') from (
      select name, case when count(*) = 1 then min(message) else pattern end as message, max(id) as example,
        round(sum(failed) * factor) as failed, round(sum(retrying) * factor) as retrying, factor > 1 as estimated
      from messages, regexp_replace(message, '\m[0-9a-f-]*[0-9][0-9a-f-]*\M|[0-9]+', '#', 'g') pattern,
        (select sample_factor(sample_size, count(*), max(draw)) as factor from sample) scale
      group by name, pattern, factor
      order by sum(failed + retrying) desc, max(id) desc limit (request -> 'limit')::integer
    ) commonest
  );
end $$;
