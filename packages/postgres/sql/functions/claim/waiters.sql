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
    select array_agg(row(gate, limit_name, departed, returned, room, most, rated, closed)::gate_room)
    from (
      select gate, bool_or(departed) as departed, sum(coalesce(amount, 1)::numeric * leaving) as returned, coalesce(
        min(limit_name), (select limit_name from gates where gate = amounts.gate), limit_of(min(job), gate)
      ) as limit_name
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
    ) touched, room_of(gate, limit_name, returned, moment)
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

create function waiting_at(gates gate_room[], asked demand) returns candidate[]
language plpgsql stable as $$
declare
  numbers bigint[];
  rooms float8[];
begin
  select array_agg(gate), array_agg(room) into numbers, rooms from unnest(gates);
  return read_waiting(numbers, rooms, asked);
end $$;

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
