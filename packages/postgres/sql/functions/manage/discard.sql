-- Moves jobs to finished that are locked, or that wait for other jobs. One that is running keeps its keys, its uses and its
-- row until its worker has seen its handler end.
create function discard_jobs(doomed bigint[], request jsonb) returns departure[]
language plpgsql as $$
declare
  waiting bigint[];
  departures departure[];
begin
  assert has_lock();
  if coalesce(cardinality(doomed), 0) = 0 then
    return null;
  end if;
  perform keep_jobs(doomed, null, request);
  insert into finished (first_id, ids, tokens, expires_at, discarded, name, error)
  select min(id), array_agg(id), array_agg(token), expiry(request, awaited, keep), true, name,
    (array_agg(error) filter (where failed is not null))[1]
  from (select *, case when failed_at is not null then id end as failed from jobs where id = any(doomed)) job
  group by block_of(id), name, awaited, keep, failed;

  perform announce(json_build_object('ended', id)) from jobs where id = any(doomed) and awaited;
  perform announce(json_build_object('check', worker))
  from (select distinct worker from leases, unnest(jobs) id where (id in (select unnest(doomed))) is true) concerned;
  perform leave_note('needed', array(
    select id from jobs where id = any(doomed) and has_dependants union select parent from jobs where parent = any(doomed)
  ));
  insert into ended_values select once, id, began() from jobs where id = any(doomed) and once is not null and not coalescing;
  delete from once_values where ctid = any(array(
    select (select ctid from once_values where (once, job) = (jobs.once, jobs.id) for update skip locked) from jobs
    where id = any(doomed) and once is not null
  ));
  delete from dependencies where job + 0 = any(doomed);

  waiting := not_running(doomed);
  departures := withdraw(waiting, false);
  delete from jobs where id = any(waiting);
  update jobs set cancelled = true, start_by = null where id = any(doomed);
  return departures;
end $$;

-- Discards jobs in any state. Those that lock_jobs passes over come back as `busy`, to be tried again.
create function cancel_jobs(request jsonb) returns json
language plpgsql as $$
declare
  ids bigint[] := request ->> 'ids';
  doomed bigint[];
begin
  perform take_lock();
  doomed := lock_jobs(ids);
  perform hand_on(discard_jobs(doomed, request));
  return json_build_object(
    'changed', cardinality(doomed),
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
  doomed := lock_jobs(array[job_id]);
  if not exists (select from jobs where id = job_id) or is_in(running_jobs(), job_id) then
    return 'false';
  elsif cardinality(doomed) = 0 then
    return '"busy"';
  end if;
  perform hand_on(discard_jobs(doomed, request));
  return 'true';
end $$;
