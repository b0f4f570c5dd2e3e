-- Pauses a name. Its jobs then keep no room from others.
create function pause_name(request jsonb) returns json
language plpgsql set enable_seqscan = on as $$
declare
  of_name text := request ->> 'name';
begin
  perform take_lock();
  insert into paused values (of_name) on conflict do nothing;
  perform end_reservations(array_agg(gate), null, array_agg(job)), announce_chores() from reservations where name = of_name
  having count(*) > 0;
  perform announce(('{"paused":"' || of_name || '"}')::json);
  return null;
end $$;

create function resume_name(request jsonb) returns json
language sql as $$
  delete from paused where name = request ->> 'name';
  select announce_name(request ->> 'name');
  select null::json
$$;

-- A claim goes as if its worker had no handler for the names that are paused.
create function unpaused(names text[]) returns text[]
language plpgsql stable as $$
declare
  stopped text[] := array(select name from paused order by name);
begin
  if cardinality(stopped) = 0 then
    return names;
  end if;
  return array(select unnest(names) except select unnest(stopped));
end $$;

-- Whether any job has a name, or any worker has had it in the last day.
create function is_known_name(request jsonb) returns json
language sql stable set enable_seqscan = on as $$
  select to_json(
    exists (select from workers where request ->> 'name' = any(names))
      or exists (select from jobs where name = request ->> 'name')
      or exists (select from finished where name = request ->> 'name' or request ->> 'name' = any(names))
  )
$$;
