-- Goes through a claim's candidates in order, and says which start. This is the only place where that is decided.
--
-- A job starts if every gate that it uses has room for it, and its worker has a seat for it. One that finds no room at a
-- gate holds up the later ones there, so small amounts cannot starve a large one.
--
-- Each expression in the loop costs about 1% of a limited job's time, so the common path has few.
create function decide(candidates candidate[], gates gate_room[], needers jsonb, asked demand) returns decision
language plpgsql as $$
declare
  -- In step, by gate. `room_left` is `rooms`, less what has started or is reserved.
  numbers bigint[];
  rooms float8[];
  mosts float8[];
  room_left float8[];
  charges numeric[];
  unrated numeric[];
  rated bigint[];
  -- For each name that comes in batches, how many more jobs fit its latest batch.
  batch_room jsonb := '{}';
  bytes_left integer := claim_bytes();
  -- How many slots are taken, and how many may be. Once a job has had to wait for a slot, none after it gets one.
  taken integer := 0;
  most_taken integer := asked.wanted;
  spare boolean := true;
  job candidate;
  number integer := 0;
  at integer;
  seat text;
  starts boolean[] := array_fill(false, array[cardinality(candidates)]);
  lacks bigint[] := array_fill(0, array[cardinality(candidates)]);
  jobs bigint[] := '{}';
  places tid[] := '{}';
  lenders bigint[] := '{}';
  loans jsonb := '{}';
begin
  if gates is not null then
    select array_agg(gate), array_agg(room), array_agg(most), array_agg(null::numeric), array_agg(gate) filter (where given.rated)
    into numbers, rooms, mosts, charges, rated from unnest(gates) given;
    room_left := rooms;
  end if;

  foreach job in array candidates loop
    number := number + 1;
    if job.use_gates is not null then
      for use in 1..cardinality(job.use_gates) loop
        at := position_in(numbers, job.use_gates[use]);
        if (case
          when job.resuming and (gates[at]).rated then lacks_place(gates[at], coalesce(job.use_amounts[use], 1), charges[at])
          else coalesce(job.use_amounts[use], 1) > room_left[at]
            and (coalesce(job.use_amounts[use], 1) > mosts[at] or room_left[at] < rooms[at])
        end) and (lacks[number] = 0 or numbers[at] = job.line)
        then
          lacks[number] := numbers[at];
        end if;
      end loop;
      if lacks[number] <> 0 then
        if job.ours and job.role is distinct from 'follower' then
          room_left[position_in(numbers, lacks[number])] := -1;
        end if;
        continue;
      end if;
    end if;

    seat := case
      when not job.ours or job.role = 'sentinel' or job.bytes > bytes_left then null
      when job.role = 'follower' then case when starts[number - 1] and (batch_room -> job.name)::integer > 0 then 'batch' end
      when needers is not null and needers ? job.job::text and (needers -> job.job::text)::bigint <> all(lenders) then 'loan'
      when asked.batches is not null and job.batchable and (batch_room -> job.name)::integer > 0 then 'batch'
      -- A rate counts a job as it is claimed, so that must be when it starts.
      when taken < most_taken and (taken < asked.slots or (job.use_gates && rated) is not true and may_prefetch(job, asked))
        then 'slot'
    end;
    if seat is null then
      if job.role = 'reservation' and job.job <> all(jobs) then
        at := position_in(numbers, job.line);
        room_left[at] := room_left[at] - job.use_amounts[1];
      elsif job.role = 'horizon' or job.ours and job.role is distinct from 'follower' then
        most_taken := taken;
        spare := spare and (job.role is not null or taken < asked.slots);
      end if;
      continue;
    elsif job.coalescing and not stop_coalescing(job.job) then
      starts[number] := null;
      continue;
    elsif seat = 'slot' then
      taken := taken + 1;
      if asked.batches ? job.name and job.batchable then
        batch_room := jsonb_set(batch_room, array[job.name], to_jsonb((asked.batches -> job.name)::integer - 1));
      end if;
    elsif seat = 'batch' then
      batch_room := jsonb_set(batch_room, array[job.name], to_jsonb((batch_room -> job.name)::integer - 1));
    else
      lenders := lenders || (needers -> job.job::text)::bigint;
      loans := loans || jsonb_build_object(job.job, needers -> job.job::text);
    end if;

    if cardinality(job.use_gates) = 1 and not job.resuming then
      room_left[at] := room_left[at] - coalesce(job.use_amounts[1], 1);
      charges[at] := coalesce(charges[at], 0) + coalesce(job.use_amounts[1]::numeric, 1);
    elsif job.use_gates is not null then
      for use in 1..cardinality(job.use_gates) loop
        at := position_in(numbers, job.use_gates[use]);
        charges[at] := coalesce(charges[at], 0) + coalesce(job.use_amounts[use]::numeric, 1);
        if job.resuming and (gates[at]).rated then
          unrated[at] := coalesce(unrated[at], 0) + coalesce(job.use_amounts[use]::numeric, 1);
          room_left[at] := least(room_left[at], greatest((gates[at]).unrated_room - charges[at], 0));
          mosts[at] := least(mosts[at], greatest((gates[at]).unrated_room - charges[at], 0));
        else
          room_left[at] := room_left[at] - coalesce(job.use_amounts[use], 1);
        end if;
      end loop;
    end if;
    bytes_left := bytes_left - job.bytes;
    starts[number] := true;
    jobs := array_append(jobs, job.job);
    places := array_append(places, job.place);
  end loop;
  return row(starts, lacks, jobs, places, charges, unrated, case when spare then asked.wanted - taken else 0 end, loans);
end $$;

-- Whether a gate's concurrency leaves no room for an amount, once `charged` has started there.
create function lacks_place(gate gate_room, amount float8, charged numeric) returns boolean
language sql immutable as $$
  select amount > case when charged is null then gate.unrated_most else greatest(gate.unrated_room - charged, 0) end
$$;

-- The most bytes of payload in one claim.
create function claim_bytes() returns integer
language sql immutable as $$
  select 16 * 1024 * 1024
$$;

-- `quick` lists the names that have proved quick, or is null for all of them.
create function may_prefetch(job candidate, asked demand) returns boolean
language sql immutable as $$
  select job.prefetchable and (asked.quick is null or job.name = any(asked.quick))
$$;
