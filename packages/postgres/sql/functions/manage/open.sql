-- Returns the channel to listen on, and the retention and keep that were last given. `request.alone` says that no other
-- process has this database, so that every lease is of one that is gone.
create function open_queue(request jsonb) returns json
language plpgsql as $$
declare
  given settings := jsonb_populate_record(null::settings, coalesce(request -> 'given', '{}'));
  stored settings := (select settings from settings where one_row);
begin
  if request ? 'alone' then
    update leases set due_at = began() where due_at > began();
  end if;
  if given.retention <> coalesce(stored.retention, -1) or given.keep <> coalesce(stored.keep, -1) then
    update settings set retention = coalesce(given.retention, retention), keep = coalesce(given.keep, keep) where one_row
    returning * into stored;
  end if;
  return json_build_object('channel', channel(), 'retention', stored.retention, 'keep', stored.keep);
end $$;
