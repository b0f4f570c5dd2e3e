-- Closes a limit's key for `request.ms`, unless it is closed for longer. Returns whether the limit is set.
create function back_off(request jsonb) returns json
language plpgsql as $$
declare
  of_limit text := request ->> 'name';
  of_gate bigint := gate_of(of_limit, request ->> 'key');
begin
  perform take_lock();
  insert into gates as stored (gate, limit_name, closed_until)
  select of_gate, name, from_now((request -> 'ms')::float8) from limits where name = of_limit
  on conflict (gate) do update set closed_until = greatest(stored.closed_until, excluded.closed_until);
  if not found then
    return 'false';
  end if;
  perform announce(('{"closed":"' || of_limit || '"}')::json);
  return 'true';
end $$;
