-- Locks those of these jobs that can be discarded without waiting. A worker that is writing one may be waiting for
-- another of them, and a caller that is replacing a payload may keep its transaction open for long.
-- Once their rows in lines are locked too, each is either leased or cannot be claimed.
create function lock_doomed(ids bigint[]) returns bigint[]
language plpgsql as $$
declare
  doomed bigint[];
begin
  assert has_lock();
  doomed := array(
    select id from (select id, once, coalescing from jobs where id = any(ids) and not cancelled for update skip locked) job
    where not coalescing
      or exists (select from once_values where (once, once_values.job) = (job.once, job.id) for update skip locked)
  );
  perform from lines where ctid = any(array(select place from jobs, row_of(jobs) where id = any(doomed))) for update;
  return doomed;
end $$;

-- Moves jobs to finished that are locked, or that wait for other jobs. One that is running keeps its keys, its uses and its
-- row until its worker has seen its handler end.
create function discard_jobs(doomed bigint[], retention jsonb) returns departure[]
language plpgsql as $$
declare
  running bigint[];
  departures departure[];
begin
  assert has_lock();
  if coalesce(cardinality(doomed), 0) = 0 then
    return null;
  end if;
  running := running_jobs();
  insert into finished (first_id, ids, tokens, expires_at, discarded, name, error)
  select min(id), array_agg(id), array_agg(token), expiry(retention, awaited), true, name,
    (array_agg(error) filter (where failed is not null))[1]
  from (select *, case when failed_at is not null then id end as failed from jobs where id = any(doomed)) job
  group by block_of(id), name, awaited, failed;

  perform announce(json_build_object('ended', id)) from jobs where id = any(doomed) and awaited;
  perform announce(json_build_object('check', worker))
  from (select distinct worker from leases, unnest(jobs) id where (id in (select unnest(doomed))) is true) concerned;
  perform leave_note('needed', array(
    select id from jobs where id = any(doomed) and has_dependants union select parent from jobs where parent = any(doomed)
  ));
  delete from once_values where ctid = any(array(
    select (select ctid from once_values where (once, job) = (jobs.once, jobs.id)) from jobs
    where id = any(doomed) and once is not null
  ));
  delete from dependencies where job + 0 = any(doomed);
  perform end_reservations(array(select distinct unnest(use_gates) from jobs where id = any(doomed)), null, doomed);

  with waiting as materialized (
    select id, place, is_gated(jobs), departure_of(jobs, turn, place is not null and wants_key is null, false)
    from jobs left join row_of(jobs) on true where id = any(doomed) and not is_in(running, id)
  ), marked as (
    update jobs set cancelled = true where id = any(doomed) and is_in(running, id)
  ), left_line as (
    delete from lines where ctid = any(array(select place from waiting))
  ), removed as (
    delete from jobs where id = any(array(select id from waiting))
  )
  select array_agg(departure_of) into departures from waiting where is_gated;
  return departures;
end $$;

-- Discards jobs in any state. Those that lock_doomed passes over come back as `busy`, to be tried again.
create function cancel_jobs(request jsonb) returns json
language plpgsql as $$
declare
  ids bigint[] := request ->> 'ids';
  doomed bigint[];
begin
  perform take_lock();
  doomed := lock_doomed(ids);
  perform hand_on(discard_jobs(doomed, request -> 'retention'));
  return json_build_object(
    'cancelled', cardinality(doomed),
    'busy', array(select id from jobs where id = any(ids) and not cancelled)
  );
end $$;

-- Discards a job unless it is running, and tells whether it did, or that it is "busy" and should be tried again.
create function discard_job(request jsonb) returns json
language plpgsql as $$
declare
  job_id bigint := request -> 'id';
  doomed bigint[];
begin
  perform take_lock();
  doomed := lock_doomed(array[job_id]);
  if not exists (select from jobs where id = job_id) or is_in(running_jobs(), job_id) then
    return 'false';
  elsif cardinality(doomed) = 0 then
    return '"busy"';
  end if;
  perform hand_on(discard_jobs(doomed, request -> 'retention'));
  return 'true';
end $$;
