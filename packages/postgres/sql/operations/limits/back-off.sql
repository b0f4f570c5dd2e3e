-- Closes a limit's key for `request.ms`, unless it is closed for longer. Returns its number, or null if the limit is not set.
create or replace function back_off(request jsonb) returns json
language plpgsql as $$
declare
  of_limit text := request ->> 'name';
  of_key bigint := limit_key(of_limit, request ->> 'key');
begin
  perform lock_holds();
  insert into limit_keys as stored (key, limit_name, closed_until)
  select of_key, name, from_now(request -> 'ms') from limits where name = of_limit
  on conflict (key) do update set closed_until = greatest(stored.closed_until, excluded.closed_until);
  if not found then
    return null;
  end if;
  perform announce(json_build_object('closed', of_key::text));
  return to_json(of_key::text);
end $$;
