-- Returns the channel to listen on, and the retention that was last given. `request.alone` says that no other process
-- has this database, so that every lease is of one that is gone.
create function open_queue(request jsonb) returns json
language plpgsql as $$
declare
  given float8 := request -> 'retention';
  stored float8 := (select retention from settings where one_row);
begin
  if request ? 'alone' then
    update leases set due_at = now() where due_at > now();
  end if;
  if given <> coalesce(stored, -1) then
    update settings set retention = given where one_row;
  end if;
  return json_build_object('channel', channel(), 'retention', coalesce(given, stored));
end $$;

-- Notes that these workers are alive, and forgets those that have not been for a day.
create function note_workers(request jsonb) returns json
language plpgsql set enable_seqscan = on as $$
begin
  insert into workers (id, names, heard_at)
  select id, names, now() from jsonb_to_recordset(request -> 'workers') as (id text, names text[])
  on conflict (id) do update set heard_at = excluded.heard_at;
  delete from workers where ctid = any(array(
    select ctid from workers where heard_at < now() - interval '1 day' for update skip locked
  ));
  return null;
end $$;
