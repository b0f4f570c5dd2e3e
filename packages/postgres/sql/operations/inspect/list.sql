-- A page of the jobs that match a filter, in id order. It reads on from `after`, so all the pages cost one pass.
create or replace function list_jobs(request jsonb) returns json
language plpgsql stable as $$
declare
  -- Failed jobs have an index in this order, and the few that are running are quicker to sort than to find by id.
  place text := case when request ->> 'state' in ('failed', 'running') then 'id + 0' else 'id' end;
  ids bigint[];
begin
  execute format(
    'select array(select id from jobs where %s and %s > $1 order by %2$s limit $2)', condition_for(request), place
  ) into ids using (request -> 'after')::bigint, (request -> 'limit')::bigint;
  return describe_jobs(ids);
end $$;
