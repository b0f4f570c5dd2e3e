-- Looks at a batch of jobs that others come after. One that is unfinished is marked, so that its end brings it here
-- again. The dependants of one that has ended go on, or are discarded with it, as are the jobs that it called.
create function settle_batch(request jsonb) returns departure[]
language plpgsql as $$
declare
  most_dependants constant integer := 2000;
  needed bigint[] := take_notes('needed');
  unmarked bigint[];
  ended bigint[];
  discarded bigint[];
  dependants bigint[];
  doomed bigint[];
  removed integer;
  called bigint[];
  locked bigint[];
begin
  -- A row that is locked may be on its way out, and is left for next time.
  update jobs set has_dependants = true where ctid = any(array(
    select ctid from jobs where id = any(needed) and not has_dependants and not cancelled for update skip locked
  ));
  select array_agg(id) filter (where not marked), array_agg(id) filter (where marked is null) into unmarked, ended
  from (
    select given as id, (select has_dependants from jobs where id = given and not cancelled) as marked
    from unnest(needed) given offset 0
  ) job;
  perform end_calls(needed);
  discarded := array(select id from finished_among(ended) job where job.discarded order by id);

  with edge as (
    select edge.*, is_in(discarded, id) as dooms
    from unnest(ended) id, lateral (select ctid as place, job from dependencies where needs = id offset 0) edge
    limit most_dependants
  ), gone as (
    delete from dependencies where ctid = any(array(select place from edge))
  )
  select array_agg(distinct job) filter (where not dooms), array_agg(distinct job) filter (where dooms), count(*)
  into dependants, doomed, removed from edge;

  called := array(select id from jobs where parent = any(discarded) and not cancelled limit most_dependants);
  locked := lock_jobs(called);
  perform leave_note('needed', unmarked || case
    when most_dependants in (removed, cardinality(called)) or cardinality(locked) < cardinality(called) then ended
  end);
  if dependants is not null then
    perform end_waits(array(select unnest(dependants) except select unnest(doomed || locked) order by 1));
  end if;
  return discard_jobs(doomed || locked, request);
end $$;

-- Settles dependencies for up to a few ms, so that a long chain of discards needs few transactions.
create function settle_dependencies(request jsonb) returns departure[]
language plpgsql as $$
declare
  deadline timestamptz := clock() + interval '10 ms';
  departures departure[];
begin
  for round in 1..50 loop
    exit when clock() > deadline or not has_notes('needed');
    departures := departures || settle_batch(request);
  end loop;
  return departures;
end $$;

-- Does so for a process that may have no worker, and tells whether there is more to do.
create function settle(request jsonb) returns json
language plpgsql as $$
begin
  if not has_notes('needed') then
    return 'false';
  end if;
  perform take_lock();
  perform hand_on(settle_dependencies(request));
  return to_json(has_notes('needed'));
end $$;
