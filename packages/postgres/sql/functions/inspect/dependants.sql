-- How many other jobs come after these, however indirectly, and so would be cancelled with them.
create function count_dependants(request jsonb) returns json
language plpgsql stable set work_mem = '64MB' as $$
declare
  ids bigint[] := request ->> 'ids';
begin
  if not exists (select from dependencies) then
    return '0';
  end if;
  return (
    with recursive reached (id) as (
      select unnest(ids)
      union
      select job from reached, lateral (select job from dependencies where needs = reached.id offset 0) next
    )
    select to_json(count(*) - cardinality(ids)) from reached
  );
end $$;
