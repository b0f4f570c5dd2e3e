-- A claim that sends one of its own jobs to wait at a gate reserves the next room there, against every later job of any
-- worker. So only a job whose worker has shown up holds anyone up. A job that is sent from gate to gate reserves them all.
--
-- A reservation lapses once it has kept room idle for `asked.reserve` ms, and lasts twice as long each further time.

create function is_reserved(of_gate bigint, of_name text, of_route text) returns boolean
language plpgsql stable as $$
begin
  return exists (select from reservations where (gate, name, route) = (of_gate, of_name, of_route));
end $$;

-- The reservations that stand at these gates. Those that have lapsed are removed.
create function reservations_at(touched gate_room[]) returns candidate[]
language plpgsql as $$
declare
  moment timestamptz := clock();
  numbers bigint[] := array(select gate from unnest(touched));
  standing candidate[];
  lapsed tid[];
begin
  assert has_lock();
  select
    array_agg(marker('reservation', rank, composition, job, null, gate, amount)) filter (where lapses_at <= moment is not true),
    array_agg(ctid) filter (where lapses_at <= moment)
  into standing, lapsed from reservations where gate = any(numbers);
  if lapsed is not null then
    delete from reservations where ctid = any(lapsed);
  end if;
  return standing;
end $$;

-- Ends the reservations that these jobs have at these gates. Unless a job has started, its room is now for others.
-- Not so where it has just been `parked` again: two workers whose orders differ would wake each other for ever.
create function end_reservations(numbers bigint[], started bigint[], others bigint[], parked candidate[] default null)
returns void language plpgsql as $$
begin
  assert has_lock();
  with ended as (
    delete from reservations where gate = any(numbers) and (job in (select unnest(started || others))) is true returning gate, job
  )
  update gates set wake_at = began() where gate = any(array(
    select gate from (select gate, job from ended where job = any(others) except select line, job from unnest(parked)) freed
  ));
end $$;

-- Reserves room for jobs that have just been sent to a gate, which each has as its `line`.
create function reserve(parked candidate[], touched gate_room[], asked demand) returns void
language plpgsql as $$
declare
  -- From so many setbacks on, a job reserves all of its gates, unless it waits out a back-off.
  patient_setbacks constant integer := 3;
  closed bigint[] := array(select gate from unnest(touched) given where given.closed);
begin
  assert has_lock();
  insert into reservations as kept (gate, job, rank, composition, amount, lasts, name, route)
  select distinct on (gate, name, route) gate, job, rank, composition, coalesce(amount, 1),
    asked.reserve * (1 << least(greatest(setbacks - patient_setbacks, 0), 12)) * interval '1 millisecond', name, route
  from unnest(parked), unnest(use_gates, use_amounts) use (gate, amount)
  where gate = line or setbacks >= patient_setbacks and not is_in(closed, line)
  order by gate, name, route, rank, composition, job
  on conflict (gate, name, route) do update set
    job = excluded.job, rank = excluded.rank, composition = excluded.composition, amount = excluded.amount,
    lasts = excluded.lasts, lapses_at = null
  where (excluded.rank, excluded.composition, excluded.job) < (kept.rank, kept.composition, kept.job);
end $$;

-- Sets when to look again at gates where jobs found no room, unless the end of a running job will see to that: when a
-- back-off ends, a rate has room, or a reservation lapses. The last starts the time of a reservation that keeps room idle.
create function set_wakes(candidates candidate[], lacks bigint[], touched gate_room[], moment timestamptz) returns void
language plpgsql as $$
declare
  numbers bigint[] := array(select gate from unnest(touched));
begin
  assert has_lock();
  with lack as materialized (
    select gate, limit_name, room_at from (
      select distinct lacks[ordinality] as gate, (touched[position_in(numbers, lacks[ordinality])]).limit_name,
        coalesce(use_amounts[array_position(use_gates, lacks[ordinality])], 1) as amount
      from unnest(candidates) with ordinality where lacks[ordinality] <> 0
    ) wanted, room_at(gate, limit_name, amount, moment)
    where room_at is not null
  ), kept as (
    update reservations set lapses_at = coalesce(lapses_at, moment + lasts)
    where gate = any(array(select gate from lack where room_at = moment))
    returning gate, lapses_at
  )
  insert into gates as stored (gate, limit_name, wake_at)
  select gate, min(limit_name), min(wake_at) from (
    select gate, limit_name, nullif(room_at, moment) from lack union all select gate, null, lapses_at from kept
  ) wake (gate, limit_name, wake_at)
  group by gate having min(wake_at) is not null
  on conflict (gate) do update set wake_at = excluded.wake_at where (stored.wake_at <= excluded.wake_at) is not true;
end $$;
