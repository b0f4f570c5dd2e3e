-- A page of the succeeded or the discarded jobs, in id order.
create or replace function list_finished(request jsonb) returns json
language plpgsql stable set enable_seqscan = on as $$
declare
  after bigint := request -> 'after';
  page bigint := request -> 'limit';
  of_name text := request ->> 'name';
  of_discarded boolean := request ->> 'state' = 'discarded';
begin
  return to_json(array(
    with matching as not materialized (
      select span, ids, names from finished
      where discarded = of_discarded and (of_name is null or name = of_name or of_name = any(names))
    ), nearest as (
      -- Each row has a job for the page, so the page ends within the spans of so many rows.
      select span from matching where lower(span) > after order by lower(span) limit page
    )
    select describe_finished(id) from (
      select id from (
        select unnest(ids) as id, unnest(names) as name from matching
        where upper(span) > after and lower(span) <= (select coalesce(max(upper(span)), after) from nearest)
      ) job
      where id > after and coalesce(name = of_name, true) order by id limit page
    ) job
  ));
end $$;
