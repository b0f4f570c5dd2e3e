create or replace function pause_name(request jsonb) returns json
language sql as $$
  insert into paused values (request ->> 'name') on conflict do nothing;
  select announce(('{"paused":"' || (request ->> 'name') || '"}')::json);
  select null::json
$$;

create or replace function resume_name(request jsonb) returns json
language sql as $$
  delete from paused where name = request ->> 'name';
  select announce_name(request ->> 'name');
  select null::json
$$;

-- A worker's request, as if it had no handler for the names that are paused.
create or replace function without_paused(request jsonb) returns jsonb
language plpgsql stable as $$
declare
  stopped text[] := array(select name from paused order by name);
begin
  if cardinality(stopped) = 0 then
    return request;
  end if;
  request := request || jsonb_build_object(
    'names', array(select unnest((request ->> 'names')::text[]) except select unnest(stopped))::text
  );
  return case when request ? 'resume' then request || jsonb_build_object('resume', array(
    select head from jsonb_array_elements(request -> 'resume') head where head ->> 'name' <> all(stopped)
  )) else request end;
end $$;
