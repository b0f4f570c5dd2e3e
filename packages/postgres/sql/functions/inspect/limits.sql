-- Every limit, with how much of it is in use over all of its keys.
create function list_limits(request jsonb) returns json
language sql stable set enable_seqscan = on as $$
  select coalesce(json_agg(json_build_object(
    'name', name, 'concurrency', concurrency,
    'rate', case when rate_limit is not null then
      json_build_object('limit', rate_limit, 'interval', 1000 * date_part('epoch', rate_interval))
    end,
    'used', coalesce(used, 0), 'keysInUse', coalesce(in_use, 0), 'keysBackingOff', coalesce(backing_off, 0)
  ) order by name), '[]')
  from limits left join (
    select limit_name as name, sum(used) as used,
      count(*) filter (where used > 0) as in_use, count(*) filter (where closed_until > now()) as backing_off
    from gates group by limit_name
  ) keys using (name)
$$;
