-- Looks at a batch of jobs that others come after. One that is unfinished is marked, so that its end brings it here
-- again. The dependants of one that has ended go on, or are discarded with it. Returns the jobs that became ready.
-- The caller has lock_holds().
create or replace function settle_dependencies(retention jsonb) returns bigint[]
language plpgsql as $$
declare
  most_dependants constant integer := 2000;
  needed bigint[] := take_checks('jobs');
  unmarked bigint[];
  ended bigint[];
  dependants bigint[];
  doomed bigint[];
  removed integer;
begin
  if needed is null then
    return null;
  end if;

  -- A row that is locked may be on its way out, and is left for next time.
  update jobs set has_dependants = true where ctid = any(array(
    select ctid from jobs where id = any(needed) and not has_dependants and not cancelled for update skip locked
  ));
  select array_agg(id) filter (where not marked), array_agg(id) filter (where marked is null) into unmarked, ended
  from (
    select given as id, (select has_dependants from jobs where id = given and not cancelled) as marked
    from unnest(needed) given offset 0
  ) job;

  with edge as (
    select edge.*, discarded from (
      select id, exists (select from finished where span @> id and id = any(ids) and discarded) as discarded
      from unnest(ended) id offset 0
    ) job, lateral (select ctid as place, job from dependencies where needs = job.id offset 0) edge
    limit most_dependants
  ), gone as (
    delete from dependencies where ctid = any(array(select place from edge))
  )
  select array_agg(distinct job) filter (where not discarded), array_agg(distinct job) filter (where discarded), count(*)
  into dependants, doomed, removed from edge;

  perform check_later('jobs', unmarked || case when removed = most_dependants then ended end);
  if doomed is not null then
    perform discard_jobs(doomed, retention);
  end if;
  return case when dependants is not null then end_waits(dependants) end;
end $$;

-- Settles dependencies for up to a few ms, so that a long chain of discards needs few transactions.
create or replace function settle_for_a_while(retention jsonb) returns bigint[]
language plpgsql as $$
declare
  deadline timestamptz := clock_timestamp() + interval '10 ms';
  readied bigint[];
begin
  for round in 1..50 loop
    readied := readied || settle_dependencies(retention);
    exit when clock_timestamp() > deadline or not has_checks('jobs');
  end loop;
  return readied;
end $$;

-- Does so for a process that may have no worker, and tells whether there is more to do.
create or replace function settle(request jsonb) returns json
language plpgsql as $$
begin
  if not has_checks('jobs') then
    return 'false';
  end if;
  perform lock_holds();
  perform announce_ready(settle_for_a_while(request -> 'retention')), announce_chores();
  return to_json(has_checks('jobs'));
end $$;
