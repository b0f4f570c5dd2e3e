-- A job that waits only for a worker or for room has one row in lines, among the jobs of its name and route:
--
--   ready (line 0)   for the next claim that suits it. That claim checks its keys and limits, so it is always safe
--                    to make a job ready, and that is how anything is woken
--   at a gate        which had no room for it
--   at home          behind a job that uses the same gates. For a job with one gate, that is the gate itself
--
-- Every line has a first job that is ready, or that waits at a gate with no room for it. No claim reads further back than
-- it has room for, so a full tenant costs the others nothing, and the jobs of a line never move between gates together.

create function home_of(gates bigint[]) returns bigint
language plpgsql immutable strict as $$
declare
  home bigint := 0;
begin
  for place in 1..cardinality(gates) loop
    home := home # gates[place];
  end loop;
  return home;
end $$;

-- Most amounts are 1, and a claim copies each row several times, so those are left out.
create function short_amounts(amounts float8[]) returns float8[]
language sql immutable as $$
  select case when 1 <> any(amounts) then amounts end
$$;

create function candidate_of(job jobs, ours boolean, wants_key bigint) returns candidate
language sql immutable as $$
  select row(
    null, ours, null, null, null, -job.priority, job.composition, job.id, wants_key, job.payload_bytes, 0,
    job.owns is not null,
    -- A job that a handler waits for could be prefetched behind that handler, and a coalescing one must take new
    -- payloads until it starts. One whose last lease was lost runs alone.
    job.parent is null and not job.coalescing, job.lapses = 0, job.coalescing, job.resuming,
    job.name, job.route, job.locality, job.use_gates, short_amounts(job.use_amounts)
  )::candidate
$$;

create function row_in(line bigint, job candidate, setbacks integer) returns lines
language sql immutable as $$
  select row(
    line, job.rank, job.composition, job.job, job.wants_key, job.bytes, setbacks, job.keyed, job.prefetchable,
    job.batchable, job.coalescing, job.resuming, job.name, job.route, job.locality, job.use_gates, job.use_amounts
  )::lines
$$;

create function moved_to(line bigint, job candidate, setbacks integer) returns candidate
language sql immutable as $$
  select row(null, job.ours, null, null, (row_in(line, job, setbacks)).*)::candidate
$$;

-- A row that only has a place in a claim's order: that of a job.
create function marker(
  role candidate_role, rank float8, composition bigint, job bigint, locality text, gate bigint, amount float8
) returns candidate
language sql immutable as $$
  select row(
    null, false, role, null, gate, rank, composition, job, null, 0, 0, false, false, false, false, false, null, null,
    locality, null, case when amount is not null then array[amount] end
  )::candidate
$$;

-- Gives rows in lines to jobs that have none, and tells their workers. It reads no table and needs no lock.
create function enqueue(arrivals candidate[]) returns void
language plpgsql as $$
begin
  insert into lines select (row_in(case when behind then home_of(use_gates) else 0 end, entry, 0)).*
  from (
    select given.*::candidate as entry, use_gates,
      -- A claim finds jobs by their locality only among the ready ones.
      use_gates is not null and wants_key is null and locality is null
        and row_number() over (partition by use_gates, name, route, wants_key is null order by rank, composition, job) > 1
          as behind
    from unnest(arrivals) given
  ) in_line;
  perform announce_name(name) from unnest(arrivals) group by name;
end $$;

-- As enqueue, for stored jobs that now wait for no time and no other job. Those that have no turn on their keys join the back.
create function enqueue_stored(ids bigint[]) returns void
language plpgsql as $$
begin
  assert has_lock();
  if cardinality(ids) > 0 then
    perform join_key_lines(ids);
    perform enqueue(array(
      -- Of the jobs on one key, only the first needs a row: its departure wakes the next.
      select distinct on (owns[1], case when owns is null then id end) candidate_of(jobs, null, owns[1])
      from jobs where id = any(ids) order by owns[1], case when owns is null then id end, turn, id
    ));
  end if;
end $$;

-- A job's row in lines, wherever it is. It probes each line that the job could be in.
create function row_of(job jobs) returns table (place tid, line bigint, wants_key bigint)
language sql stable as $$
  select ctid, line, wants_key from lines
  where line = any(array[0, home_of($1.use_gates)] || $1.use_gates)
    and (name, route, rank, composition, lines.job) = ($1.name, $1.route, -$1.priority, $1.composition, $1.id)
  offset 0
$$;
