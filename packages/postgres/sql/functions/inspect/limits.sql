-- Every limit, with how much of it is in use over all of its keys.
create function list_limits(request jsonb) returns json
language sql stable set enable_seqscan = on as $$
  select coalesce(json_agg(json_build_object(
    'name', name, 'concurrency', concurrency,
    'rate', case when rate_limit is not null then
      json_build_object('limit', rate_limit, 'interval', 1000 * date_part('epoch', rate_interval))
    end,
    'used', coalesce(used, 0), 'keysInUse', coalesce(in_use, 0), 'keysBackingOff', coalesce(backing_off, 0),
    'keysWithSettings', coalesce(with_settings, 0)
  ) order by name), '[]')
  from limits left join (
    select limit_name as name, sum(used) as used,
      count(*) filter (where used > 0) as in_use, count(*) filter (where closed_until > began()) as backing_off,
      count(own_key) as with_settings
    from gates group by limit_name
  ) keys using (name)
$$;

-- The first keys that have settings of their own, or only `request.key` of `request.name`. A field that is left out is the
-- limit's, and a null is no bound.
create function list_key_limits(request jsonb) returns json
language sql stable set enable_seqscan = on as $$
  select to_json(array(
    select jsonb_build_object('name', limit_name, 'key', own_key, 'used', used)
      || case when own_concurrency is null then '{}' else
        jsonb_build_object('concurrency', nullif(own_concurrency, 'infinity'))
      end
      || case when own_rate_limit is null then '{}' else jsonb_build_object('rate', case when own_rate_limit < 'infinity' then
        jsonb_build_object('limit', own_rate_limit, 'interval', 1000 * date_part('epoch', own_rate_interval))
      end) end
    from gates where own_key is not null and coalesce(gate = gate_of(request ->> 'name', request ->> 'key'), true)
    order by limit_name, own_key limit (request -> 'limit')::integer
  ))
$$;
