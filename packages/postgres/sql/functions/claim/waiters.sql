-- The gates that these departures and candidates use, in order of number, with the room that each has. Null if there are none.
create function rooms_for(departures departure[], candidates candidate[], moment timestamptz) returns gate_room[]
language plpgsql stable as $$
begin
  -- Merely to start the statement below would add a tenth to the time that a key takes to pass from one job to the next.
  if not exists (
    select from unnest(departures) where use_gates is not null
    union all select from unnest(candidates) where use_gates is not null
  ) then
    return null;
  end if;
  return (
    select array_agg(row(gate, limit_name, departed, returned, room, most, unrated_room, unrated_most, rated, closed)::gate_room)
    from (
      select gate, bool_or(departed) as departed, sum(coalesce(amount, 1)::numeric * leaving) as returned,
        min(limit_name) as named, min(job) as job
      from (
        select gate, amount, bool_or(job is null) as departed, count(*) filter (where held_room) as leaving,
          min(limit_name) as limit_name, min(job) as job
        from (
          select unnest(use_gates), unnest(use_amounts), unnest(use_limits), held_room, null from unnest(departures)
          where use_gates is not null
          union all
          select unnest(use_gates), unnest(use_amounts), null, false, job from unnest(candidates) where use_gates is not null
        ) use (gate, amount, limit_name, held_room, job)
        group by gate, amount
      ) amounts
      group by gate order by gate offset 0
    ) touched, room_of(gate, coalesce(named, limit_of(job, gate)), returned, moment)
  );
end $$;

create function limit_of(job_id bigint, gate bigint) returns text
language plpgsql stable as $$
begin
  return (select use_limits[array_position(use_gates, gate)] from jobs where id = job_id);
end $$;

-- The first jobs of these lines, which come in order of number: as many as each has room for, and a worker could take.
create function read_waiting(numbers bigint[], rooms float8[], asked demand) returns candidate[]
language plpgsql stable as $$
declare
  sources source[] := waiting_sources(numbers, rooms, asked);
  wanted integer := asked.wanted + asked.dig + case when asked.batches is null then 0 else 2500 end;
  jobs candidate[] := read_sources(sources, wanted, asked);
begin
  if cardinality(sources) <= cardinality(numbers) or asked.rounds is not null then
    return jobs;
  end if;
  -- The names in one line share its room. Of those that it has no room for, the first of each name becomes the sentinel.
  return array(
    with counted as materialized (
      select ordinality, line, name, route,
        row_number() over (partition by line, ours order by rank, composition, job)
          <= rooms[position_in(numbers, line)] + asked.dig as fits
      from unnest(jobs) with ordinality
    )
    select jobs[ordinality] from counted where fits
    union all
    select as_sentinel(jobs[min(ordinality)]) from counted where not fits group by line, name, route
  );
end $$;

create function as_sentinel(job candidate) returns candidate
language plpgsql immutable as $$
begin
  job.role := 'sentinel';
  return job;
end $$;

-- The first jobs that wait at these gates.
--
-- A gate that was full until its departures is most often filled again at once, by its first jobs. If those are all for
-- this worker, the other names there need no look, and one probe does for any number of them. Such gates are `skimmed`.
create function waiting_at(gates gate_room[], asked demand, out jobs candidate[], out skimmed bigint[])
language plpgsql stable as $$
declare
  mixed bigint[];
  numbers bigint[];
  rooms float8[];
begin
  if asked.rounds is null and asked.resume is null then
    select array_agg(entry), array_agg(distinct line) filter (where not ours), array_agg(line) filter (where role = 'sentinel')
    into jobs, mixed, skimmed
    from unnest(gates) given, front_at(gate, ceil(room)::integer, asked) entry where was_full(given, asked);
    if mixed is not null then
      jobs := array(select job.*::candidate from unnest(jobs) job where not is_in(mixed, line));
      skimmed := array(select gate from unnest(skimmed) gate where not is_in(mixed, gate));
    end if;
  end if;
  select array_agg(gate), array_agg(room) into numbers, rooms from unnest(gates) given
  where asked.rounds is not null or asked.resume is not null or not was_full(given, asked) or is_in(mixed, gate);
  if numbers is not null then
    jobs := jobs || read_waiting(numbers, rooms, asked);
  end if;
end $$;

create function was_full(gate gate_room, asked demand) returns boolean
language sql immutable as $$
  select gate.room > 0 and gate.room <= least(gate.returned::float8, asked.wanted)
$$;

-- As front_of, for all the names and routes at a gate together.
create function front_at(gate bigint, most integer, asked demand) returns setof candidate
language sql stable as $$
  select ctid, can_run(name, route, asked),
    case when row_number() over (order by rank, composition, job rows unbounded preceding) > most
      then 'sentinel'::candidate_role end,
    null::bigint, lines.*
  from lines where line = gate and line <> 0 order by rank, composition, job limit most + 1
$$;

-- The first jobs at home behind those of these that use several gates. Null if none does.
create function waiting_behind(departures departure[], candidates candidate[], gates gate_room[], asked demand)
returns candidate[]
language plpgsql stable as $$
declare
  homes bigint[];
  rooms float8[];
  numbers bigint[] := array(select gate from unnest(gates));
begin
  select array_agg(home order by home), array_agg(room order by home) into homes, rooms
  from (
    select use_gates from unnest(candidates) where cardinality(use_gates) > 1
    union select use_gates from unnest(departures) where cardinality(use_gates) > 1 and not held_room
  ) several, home_of(use_gates) home, lateral (
    select min((gates[position_in(numbers, gate)]).room) as room from unnest(use_gates) gate where is_in(numbers, gate)
  ) least_room;
  return case when homes is not null then coalesce(read_waiting(homes, rooms, asked), '{}') end;
end $$;
