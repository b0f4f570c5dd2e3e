-- The keys whose time to be looked at has come.
create or replace function due_keys() returns bigint[]
language plpgsql stable as $$
declare
  moment timestamptz := clock_timestamp();
begin
  return (select array_agg(key) from (select key from limit_keys where wake_at <= moment order by wake_at limit 500) due);
end $$;

-- When a key will have room for an amount, or null if that takes the end of a running job.
create or replace function room_at(of_key bigint, of_limit text, amount float8, moment timestamptz)
returns table (room_at timestamptz)
language sql stable as $$
  select case when used > 0 and amount > 0 and amount > concurrency - used::float8 then null else greatest(
    moment, closed_until,
    case when rate_limit is not null then rate_interval + (
      -- The last start that must leave the window first.
      select max(started_at) from (
        select started_at, started_before from limit_starts where key = of_key and started_at > moment - rate_interval
        order by started_at, started_before limit least(ceil(amount), 1000) + 1
      ) oldest
      where amount > greatest(rate_limit - (started - started_before)::float8, 0)
    ) end
  ) end
  from (select) given
  left join lateral (select * from limits where name = of_limit offset 0) named on true
  left join lateral (select * from limit_keys where key = of_key offset 0) counted on true
$$;

-- Sets when to look again at these keys. Where jobs were just made ready, that waits a moment
-- for their workers, which may never come. The caller has lock_holds().
create or replace function set_wakes(keys bigint[], readied bigint[]) returns void
language plpgsql as $$
declare
  moment timestamptz := clock_timestamp();
  offered bigint[] := array(
    select distinct unnest(use_keys) from jobs where id = any(readied) and state::text = 'ready' order by 1
  );
begin
  with wake as materialized (
    select key, waiter.limit_name, (select wake_at from limit_keys where key = given.key) as before,
      case when room_at is not null then greatest(
        room_at, case when key = offered[width_bucket(key, offered)] then moment + interval '50 ms' end
      ) end as wake_at
    from (select distinct unnest(keys)) given (key)
    left join lacking(key, 1) waiter on true
    left join lateral (select * from room_at(key, limit_name, amount, moment) where amount is not null offset 0) soonest on true
  )
  insert into limit_keys (key, limit_name, wake_at)
  select key, coalesce(limit_name, ''), wake_at from wake where wake_at is distinct from before
  on conflict (key) do update set wake_at = excluded.wake_at;
end $$;
