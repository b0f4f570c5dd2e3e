-- Counts jobs that are about to start against their limits, and returns their keys. The caller has lock_holds().
create or replace function charge(starting tid[]) returns bigint[]
language plpgsql as $$
declare
  keys bigint[];
begin
  with total as (
    select key, limit_name, sum(amount::numeric) as amount,
      (select rate_limit from limits where name = limit_name) is not null as rated
    from (
      select unnest(use_keys) as key, unnest(use_limits) as limit_name, unnest(use_amounts) as amount
      from jobs where ctid = any(starting)
    ) use
    group by key, limit_name
  ), counted as (
    insert into limit_keys as stored (key, limit_name, used, started)
    select key, limit_name, amount, case when rated then amount else 0 end from total
    on conflict (key) do update set used = stored.used + excluded.used, started = stored.started + excluded.started
  ), logged as (
    insert into limit_starts (key, started_at, started_before)
    select key, clock_timestamp(), coalesce((select started from limit_keys where key = total.key), 0)
    from total where rated and amount > 0
  )
  select array_agg(key) into keys from total;
  return keys;
end $$;

-- Gives back the uses of jobs that are about to stop running, and returns their keys. Every way out of a lease
-- comes through here, once. The caller has lock_holds().
create or replace function give_back(ending tid[]) returns bigint[]
language plpgsql as $$
declare
  keys bigint[];
  amounts numeric[];
begin
  select array_agg(key), array_agg(amount) into keys, amounts from (
    select key, sum(amount::numeric) as amount
    from (select unnest(use_keys) as key, unnest(use_amounts) as amount from jobs where ctid = any(ending)) use
    group by key order by key
  ) total;
  update limit_keys set used = used - amounts[width_bucket(key, keys)] where key = any(keys);
  return keys;
end $$;

-- As give_back, for those of a worker's leases that still stand.
create or replace function give_back_leases(leases jsonb) returns bigint[]
language plpgsql as $$
declare
  ids bigint[] := leases ->> 'ids';
  tokens bigint[] := leases ->> 'tokens';
begin
  return give_back(array(
    select ctid from jobs where id = any(ids) and token = token_for(id, ids, tokens) and worker is not null
  ));
end $$;

-- As give_back, and leaves it to the next sweep to use the room.
create or replace function give_back_later(ids bigint[]) returns void
language plpgsql as $$
declare
  keys bigint[] := give_back(array(select ctid from jobs where id = any(ids)));
begin
  update limit_keys set wake_at = now() where key = any(keys);
end $$;
