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
      select span, ids from finished where discarded = of_discarded and (of_name is null or name = of_name)
    )
    select describe_finished(id) from (
      select id from (
        select ids from matching where span @> after
        union all
        -- Each row holds the id that its span starts with, so no later row can reach into the page.
        (select ids from matching where lower(span) > after order by lower(span) limit page)
      ) nearest, unnest(ids) id
      where id > after order by id limit page
    ) job
  ));
end $$;
