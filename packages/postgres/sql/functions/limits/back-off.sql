-- Closes a limit's key for `request.ms`, unless it is closed for longer. A null opens it. Returns whether the limit is set.
create function back_off(request jsonb) returns json
language plpgsql as $$
declare
  of_limit text := request ->> 'name';
  of_gate bigint := gate_of(of_limit, request ->> 'key');
  ms float8 := request ->> 'ms';
begin
  perform take_lock();
  if not (select is_set from limit_named(of_limit)) then
    return 'false';
  elsif ms is null then
    update gates set closed_until = null, wake_at = began() where gate = of_gate;
    perform announce_chores();
  else
    insert into gates as stored (gate, limit_name, closed_until) values (of_gate, of_limit, from_now(ms))
    on conflict (gate) do update set closed_until = greatest(stored.closed_until, excluded.closed_until);
    perform announce(('{"closed":"' || of_limit || '"}')::json);
  end if;
  return 'true';
end $$;
