-- Carries out a decision, but for the leases: it counts the starts, moves the jobs that go on waiting, and sees that their
-- gates are looked at again. Returns whether it made a job ready that this worker can run.
create function refile(
  candidates candidate[], decided decision, gates gate_room[], skimmed bigint[], reserved candidate[], moment timestamptz,
  asked demand
) returns boolean
language plpgsql as $$
declare
  starts boolean[] := decided.starts;
  charged bigint[];
  moved record;
  again boolean;
  parked candidate[];
  moved_on bigint[];
begin
  assert has_lock();
  if gates is not null then
    charged := charge(gates, decided);
  end if;
  if asked.batches is not null then
    perform grant_keys(array(select job from unnest(candidates) with ordinality where role = 'follower' and starts[ordinality]));
  end if;
  if array_position(starts, null) is not null then
    perform put_off(array(select candidates[at] from unnest(array_positions(starts, null)) at), asked);
  end if;
  if array_position(starts, false) is not null then
    moved := move_waiting(candidates, starts, decided.lacks, gates, charged, skimmed);
    again := moved.again;
    parked := moved.parked;
    moved_on := moved.moved_on;
  end if;

  if reserved is not null then
    perform end_reservations(array(select line from unnest(reserved)), decided.jobs, moved_on, parked);
  end if;
  if parked is not null then
    perform reserve(parked, gates, asked);
  end if;
  if reserved is not null or exists (select from unnest(gates) where rated or closed) then
    perform set_wakes(candidates, decided.lacks, gates, moment);
  end if;
  return again;
end $$;

-- Moves each candidate that did not start to where it will be found next, if it is not there. `charged` are the gates at
-- which jobs started. `parked` are the worker's own jobs that were sent to a gate, and `moved_on` all that were sent to wait.
create function move_waiting(
  candidates candidate[], starts boolean[], lacking bigint[], gates gate_room[], charged bigint[], skimmed bigint[],
  out again boolean, out parked candidate[], out moved_on bigint[]
) language plpgsql as $$
declare
  -- Other workers' jobs are moved only where something has changed. Else two full workers would wake each other for ever.
  changed bigint[] := array(select gate from unnest(gates) where departed or is_in(charged, gate));
  ready_names text[];
  unfilled bigint[];
begin
  with waiting as materialized (
    select ordinality, place, ours, role, line, name, route, job, use_gates, setbacks, nullif(lacking[ordinality], 0) as lacks
    from unnest(candidates) with ordinality
    where not starts[ordinality] and (role is null or role = 'sentinel')
      and case when ours then (line = nullif(lacking[ordinality], 0) and cardinality(use_gates) = 1) is not true
        else line is null or exists (select from unnest(use_gates) gate where is_in(changed, gate)) end
  ), firsts as (
    -- In each line, the first job that needs only a worker, unless an earlier one that is ready keeps that line in view.
    select min(ordinality) from (
      select ordinality, name, route,
        unnest(case when line <> 0 then array[line] else use_gates || home_of(use_gates) end) as line
      from waiting where lacks is null and use_gates is not null
    ) in_view
    group by line, name, route
    union all
    -- Of the jobs that use the same gates, the first that has no room.
    select min(ordinality) from waiting where lacks is not null and cardinality(use_gates) > 1 group by use_gates, name, route
  ), filed as (
    select *, case
      when lacks is null then case when line is null or ordinality in (table firsts) then 0 else line end
      -- Its gate may have room for those behind it, so a claim must come back there.
      when role = 'sentinel' and line = any(use_gates) and lacks <> line then 0
      -- It was passed over for another worker's job. If its own worker is there, that one reserves the next room.
      when not ours and line = lacks and is_in(charged, line) and not is_reserved(line, name, route) then 0
      when cardinality(use_gates) = 1 or ordinality in (table firsts) then lacks
      else home_of(use_gates)
    end as target
    from waiting
  ), moving as materialized (
    select ordinality, place, ours, line, name, job, setbacks, target,
      (ours and target = lacks and line is not null) is true as set_back
    from filed where target is distinct from line
  ), left_line as (
    delete from lines where ctid = any(array(select place from moving))
  ), joined as (
    insert into lines select (row_in(target, entry, setbacks)).*
    from (select target, candidates[ordinality] as entry, setbacks + set_back::integer as setbacks from moving offset 0) job
  )
  select
    array_agg(distinct name) filter (where target = 0), bool_or(ours and target = 0),
    array_agg(moved_to(target, candidates[ordinality], setbacks + 1)) filter (where set_back),
    array_agg(job) filter (where line is not null and target <> 0),
    (select array_agg(line) from waiting where role = 'sentinel' and lacks is distinct from line and is_in(skimmed, line))
  into ready_names, again, parked, moved_on, unfilled from moving;

  if unfilled is not null then
    -- The room that is left may suit a name that was not read.
    update gates set wake_at = began() where gate = any(unfilled);
  end if;
  if ready_names is not null then
    perform announce_name(name) from unnest(unpaused(ready_names)) name;
  end if;
end $$;
