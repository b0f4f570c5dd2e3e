-- A job that waits is changed in three steps: lock_jobs, withdraw, and then put_back, unless it has ended.

-- Locks those of these jobs that can be locked without waiting. A worker that is writing one may be waiting for
-- another of them, and a caller that is replacing a payload may keep its transaction open for long.
-- Once their rows in lines are locked too, each is either leased or cannot be claimed.
create function lock_jobs(ids bigint[]) returns bigint[]
language plpgsql as $$
declare
  locked bigint[];
begin
  assert has_lock();
  locked := array(
    select id from (select id, once, coalescing from jobs where id = any(ids) and not cancelled for update skip locked) job
    where not coalescing
      or exists (select from once_values where (once, once_values.job) = (job.once, job.id) for update skip locked)
  );
  perform from lines where ctid = any(array(select place from jobs, row_of(jobs) where id = any(locked))) for update;
  return locked;
end $$;

-- Those of these locked jobs that are not leased, in order. O(leased jobs).
create function not_running(ids bigint[]) returns bigint[]
language sql stable as $$
  select array(select unnest(ids) except select unnest(running_jobs()) order by 1)
$$;

-- Takes jobs out of lines. They give back the keys that they hold, but may keep their places in line for them.
create function withdraw(ids bigint[], keeping_places boolean) returns departure[]
language plpgsql as $$
declare
  departures departure[];
begin
  assert has_lock();
  perform end_reservations(array(select distinct unnest(use_gates) from jobs where id = any(ids)), null, ids);
  if keeping_places then
    update key_lines set trails = false
    where ctid = any(array(select place from jobs, places_of(jobs) where id = any(ids))) and trails;
  end if;
  with waiting as materialized (
    select place, is_gated(jobs),
      departure_of(jobs, case when not keeping_places then turn end, place is not null and wants_key is null, false)
    from jobs left join row_of(jobs) on true where id = any(ids)
  ), left_line as (
    delete from lines where ctid = any(array(select place from waiting))
  )
  select array_agg(departure_of) into departures from waiting where is_gated;
  return departures;
end $$;

-- Gives withdrawn jobs new times. A null changes nothing.
-- On its keys, a job that has never run goes behind all that are added before its new time.
create function set_times(ids bigint[], times timestamptz[]) returns void
language plpgsql as $$
declare
  moment timestamptz := clock();
  last_turn bigint := draw_turns(cardinality(ids));
begin
  with given as materialized (
    select id, time, job, case when (job).turn >= 0 then greatest(last_turn + ordinality, microseconds(time)) end as turn
    from unnest(ids, times) with ordinality given (id, time),
      lateral (select jobs as job from jobs where id = given.id offset 0) stored
    where time is not null
  ), in_line as (
    update key_lines set turn = moved.turn
    from (select place, turn from given, places_of(job) where turn is not null offset 0) moved where ctid = place
  )
  update jobs set
    due_at = time, run_at = case when failures + lapses + step_count = 0 then time else run_at end, start_by = null,
    sealed = sealed and time <= moment, turn = coalesce(given.turn, jobs.turn)
  from given where ctid = (select ctid from jobs where id = given.id offset 0);
end $$;

-- Puts withdrawn jobs where they now belong.
create function put_back(ids bigint[]) returns void
language plpgsql as $$
begin
  perform enqueue_stored(array(
    select id from jobs where id = any(ids) and due_at is null and failed_at is null and not comes_after_others(id) order by id
  ));
  perform end_waits(array(select id from jobs where id = any(ids) and (due_at <= clock()) is true order by id));
end $$;
