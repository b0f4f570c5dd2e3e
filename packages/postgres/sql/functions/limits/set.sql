-- Sets a limit, or without `request.limit` removes it and its keys' own settings.
-- The jobs that wait for it are looked at again.
create function set_limit(request jsonb) returns json
language plpgsql set enable_seqscan = on as $$
declare
  of_name text := request ->> 'name';
  given jsonb := request -> 'limit';
begin
  perform take_lock();
  if given is null then
    update gates set closed_until = null, own_key = null, own_concurrency = null, own_rate_limit = null, own_rate_interval = null
    where limit_name = of_name;
    delete from limits where name = of_name;
  else
    insert into limits as stored values (
      of_name, (given ->> 'concurrency')::float8, (given #>> '{rate,limit}')::float8,
      milliseconds((given #>> '{rate,interval}')::float8)
    )
    on conflict (name) do update set
      concurrency = excluded.concurrency, rate_limit = excluded.rate_limit, rate_interval = excluded.rate_interval
    where (stored.concurrency, stored.rate_limit, stored.rate_interval)
      is distinct from (excluded.concurrency, excluded.rate_limit, excluded.rate_interval);
  end if;
  if found then
    update gates set wake_at = began() where limit_name = of_name;
    perform announce_chores();
  end if;
  return null;
end $$;

-- Gives one key of a limit the fields of `request.limit` as its own, or none. Returns whether the limit is set.
create function set_key_limit(request jsonb) returns json
language plpgsql as $$
declare
  of_limit text := request ->> 'name';
  given jsonb := request -> 'limit';
  own gates;
begin
  perform take_lock();
  if not (select is_set from limit_named(of_limit)) then
    return 'false';
  end if;
  insert into gates (gate, limit_name, wake_at, own_key, own_concurrency, own_rate_limit, own_rate_interval)
  values (
    gate_of(of_limit, request ->> 'key'), of_limit, began(), case when given ?| '{concurrency,rate}' then request ->> 'key' end,
    case when given ? 'concurrency' then coalesce(given ->> 'concurrency', 'infinity')::float8 end,
    case when given ? 'rate' then coalesce(given #>> '{rate,limit}', 'infinity')::float8 end,
    milliseconds((given #>> '{rate,interval}')::float8)
  )
  on conflict (gate) do update set
    wake_at = excluded.wake_at, own_key = excluded.own_key, own_concurrency = excluded.own_concurrency,
    own_rate_limit = excluded.own_rate_limit, own_rate_interval = excluded.own_rate_interval
  returning * into own;
  update limits set bounds_a_key = true where name = of_limit and not bounds_a_key and own.own_concurrency < 'infinity';
  perform announce_chores();
  return 'true';
end $$;
