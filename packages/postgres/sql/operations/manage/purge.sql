-- Removes a batch of finished jobs whose time is up, and tells whether there may be more.
create or replace function purge(request jsonb) returns json
language plpgsql as $$
declare
  batch constant integer := 2000;
  removed integer;
begin
  delete from finished where ctid = any(array(
    select ctid from finished where expires_at <= now() order by expires_at limit batch for update skip locked
  ));
  get diagnostics removed = row_count;
  return to_json(removed = batch);
end $$;
