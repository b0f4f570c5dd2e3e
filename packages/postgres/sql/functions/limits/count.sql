-- Counts what starts at each of these gates, less what was returned there, and writes only the gates where that makes a
-- difference. Returns the gates at which jobs start, in order.
create function charge(touched gate_room[], decided decision) returns bigint[]
language plpgsql as $$
declare
  charges numeric[] := decided.charges;
  unrated numeric[] := decided.unrated;
  charged bigint[];
begin
  assert has_lock();
  with total as materialized (
    select gate, limit_name, returned, charges[ordinality] as taken,
      case when rated then nullif(charges[ordinality] - coalesce(unrated[ordinality], 0), 0) end as spent
    from unnest(touched) with ordinality
  ), changed as materialized (
    select total.*, coalesce(used, 0) + coalesce(taken, 0) - returned as used, coalesce(started, 0) as started
    from total left join lateral (select * from gates where gate = total.gate offset 0) stored on true
    where coalesce(taken, 0) <> returned or spent is not null
  ), counted as (
    insert into gates (gate, limit_name, used, started)
    select gate, limit_name, used, started + coalesce(spent, 0) from changed
    on conflict (gate) do update set used = excluded.used, started = excluded.started
  ), logged as (
    insert into gate_starts (gate, started_at, started_before)
    select gate, clock(), started from changed where spent is not null
  )
  select array_agg(gate order by gate) into charged from total where taken is not null;
  return charged;
end $$;

-- The gates whose time to be looked at has come, as departures that give nothing back.
create function wake_gates() returns departure[]
language plpgsql as $$
declare
  moment timestamptz := clock();
  woken departure[];
begin
  assert has_lock();
  with due as (
    update gates set wake_at = null
    where gate = any(array(select gate from gates where wake_at <= moment order by wake_at limit 500))
    returning gate, limit_name
  )
  select array_agg(row(null, null, false, false, false, null, null, array[gate], null, array[limit_name])::departure)
  into woken from due;
  return woken;
end $$;

-- Removes the starts that have left their windows, and then the gates that nothing uses.
create function forget_idle_gates() returns void
language plpgsql set enable_seqscan = on as $$
begin
  if not exists (select from gates) then
    return;
  end if;
  -- Nothing reads these any more, so this needs no lock.
  delete from gate_starts where ctid = any(array(
    select old.place from gates, limit_named(limit_name), lateral (
      select ctid as place from gate_starts
      where gate = gates.gate and started_at <= began() - coalesce(own_rate_interval, rate_interval, '0')
      for update skip locked
    ) old
  ));
  if try_lock() then
    delete from gates
    where used = 0 and own_key is null and wake_at is null and coalesce(closed_until <= began(), true)
      and not exists (select from gate_starts where gate = gates.gate offset 0);
  end if;
end $$;
