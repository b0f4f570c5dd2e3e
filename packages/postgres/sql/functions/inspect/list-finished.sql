-- A page of the succeeded or the discarded jobs, in id order. Only those that are kept can match more than a name and ids.
create function list_finished(request jsonb) returns json
language plpgsql stable as $$
declare
  after bigint := request -> 'after';
  page bigint := request -> 'limit';
  of_name text := request ->> 'name';
  of_discarded boolean := request ->> 'state' = 'discarded';
begin
  if request ?| '{composition,key,path,unique,coalesce,uses,error}' then
    return to_json(array(select describe_finished(find_kept(request))));
  elsif request ? 'ids' then
    return to_json(array(select describe_finished(array(
      select id from finished_among((request ->> 'ids')::bigint[])
      where discarded = of_discarded and id > after and coalesce(name = of_name, true) order by id limit page
    ))));
  end if;
  return to_json(array(select describe_finished(array(
    with matching as not materialized (
      select first_id, ids, names from finished
      where discarded = of_discarded and (of_name is null or name = of_name or of_name = any(names))
    ), nearest as (
      -- Each row has a job for the page, so the page ends within the blocks of so many rows.
      select first_id from matching where first_id > after order by first_id limit page
    )
    select id from (
      select unnest(ids) as id, unnest(names) as name from matching
      where first_id >= block_of(after) and first_id < (select block_of(coalesce(max(first_id), after) + 512) from nearest)
    ) job
    where id > after and coalesce(name = of_name, true) order by id limit page
  ))));
end $$;
