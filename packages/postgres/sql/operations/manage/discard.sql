-- Locks those of these jobs that can be discarded without waiting. A worker that is writing one may be waiting for
-- another of them, and a caller that is replacing a payload may keep its transaction open for long.
create or replace function lock_doomed(ids bigint[]) returns bigint[]
language plpgsql as $$
begin
  return array(
    select id from (select id, once, coalescing from jobs where id = any(ids) and not cancelled for update skip locked) job
    where not coalescing or exists (select from once_values where once = job.once for update skip locked)
  );
end $$;

-- Moves locked jobs to finished, and frees their keys and paths. One that is running keeps those, its uses and its row
-- until its worker has seen its handler end. The caller has lock_holds().
create or replace function discard_jobs(doomed bigint[], retention jsonb) returns void
language plpgsql as $$
declare
  released holds[];
  needed bigint[];
  lines bigint[];
  onces uuid[];
begin
  insert into finished (span, ids, tokens, expires_at, discarded, name, error)
  select
    int8range(min(id), max(id), '[]'), array_agg(id), array_agg(token), expiry(retention, awaited), true, name,
    (array_agg(error) filter (where failed is not null))[1]
  from (select *, case when failed_at is not null then id end as failed from jobs where id = any(doomed)) job
  group by name, awaited, failed;

  perform announce(json_build_object('ended', id)) from jobs where id = any(doomed) and awaited;
  perform announce(json_build_object('check', worker)) from jobs where id = any(doomed) and worker is not null;

  select
    array_agg(id) filter (where has_dependants),
    array_agg(distinct line) filter (where state in ('ready', 'limited') and line is not null),
    array_agg(once) filter (where once is not null)
  into needed, lines, onces from jobs where id = any(doomed);
  perform check_later('jobs', needed), check_later('lines', lines), case when lines is not null then announce_chores() end;
  delete from once_values where once = any(onces);
  delete from dependencies where job + 0 = any(doomed);
  -- A job that held up others on a limit's key no longer does.
  update limit_keys set wake_at = now() where key = any(array(select lacks from jobs where id = any(doomed)));

  with marked as (
    update jobs set cancelled = true where id = any(doomed) and worker is not null
  ), removed as (
    delete from jobs where id = any(doomed) and worker is null returning id, turn, owns, shares
  )
  select array_agg(hold) into released from removed, holds_of(id, removed.turn, owns, shares) hold;
  perform announce_ready(make_ready(release_holds(released, at_front => false)));
end $$;

-- Discards a job unless it is running, and tells whether it did, or that it is "busy" and should be tried again.
create or replace function discard_job(request jsonb) returns json
language plpgsql as $$
declare
  job_id bigint := request -> 'id';
  doomed bigint[];
begin
  perform lock_holds();
  doomed := lock_doomed(array[job_id]);
  if not exists (select from jobs where id = job_id and worker is null) then
    return 'false';
  elsif cardinality(doomed) = 0 then
    return '"busy"';
  end if;
  perform discard_jobs(doomed, request -> 'retention');
  return 'true';
end $$;
