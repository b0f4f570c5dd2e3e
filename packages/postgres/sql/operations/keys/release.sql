-- The rows of the blocked jobs that stood right behind these gaps in their lines and now wait for nothing. The caller
-- must lease them or make them ready. The cost does not depend on how many jobs stand further back. `at_front`
-- promises that nothing stood before the gaps, as when their jobs have run.
create or replace function next_in_line(gaps holds[], at_front boolean) returns tid[]
language plpgsql as $$
declare
  most_sharers constant integer := 1000;
  freed tid[];
begin
  with gap as (
    select gap.*, next_owner.job as owner, coalesce(next_owner.turn, 9223372036854775807) as owner_turn
    from unnest(gaps) gap
    left join lateral (
      select job, turn from holds
      where resource = gap.resource and exclusive and turn > gap.turn
      order by turn limit 1
    ) next_owner on true
  ), sharer as (
    select sharer.*
    from gap, lateral (
      select resource, turn, job, row_number() over (order by turn) as place from holds
      where resource = gap.resource and not exclusive and turn > gap.turn and turn < gap.owner_turn
      order by turn limit most_sharers
    ) sharer
    where gap.exclusive and gap.resource < 0
  ), postponed as (
    insert into pending_wakes select resource, turn from sharer where place = most_sharers
  )
  select array_agg(ctid) into freed from jobs
  where id = any(array(select owner from gap union all select job from sharer))
    and state = 'blocked'
    and (
      -- A job with one key stands in one line, and is now first in it.
      at_front and shares is null and cardinality(owns) = 1
      -- The offset keeps this a probe for each job, and out of the planner's joins.
      or not exists (select from blockers(turn, owns, shares) offset 0)
    );
  return freed;
end $$;

-- Makes those of these freed jobs ready that have not been leased meanwhile, and returns them.
create or replace function make_ready(freed tid[]) returns bigint[]
language plpgsql as $$
declare
  readied bigint[];
begin
  if freed is not null then
    with changed as (update jobs set state = 'ready', lacks = null where ctid = any(freed) returning id)
    select array_agg(id) into readied from changed;
  end if;
  return readied;
end $$;

-- Goes on where next_in_line left off, for one resource, and returns the jobs that became ready.
create or replace function wake_pending() returns bigint[]
language plpgsql as $$
declare
  gap holds;
begin
  if not exists (select from pending_wakes) then
    return null;
  end if;
  delete from pending_wakes where ctid = (select ctid from pending_wakes limit 1)
  returning resource, turn, null, true into gap;
  return make_ready(next_in_line(array[gap], false));
end $$;

-- Gives up holds, and returns what next_in_line does. The caller has lock_holds().
create or replace function release_holds(released holds[], at_front boolean) returns tid[]
language plpgsql as $$
begin
  if coalesce(cardinality(released), 0) = 0 then
    return null;
  end if;
  delete from holds where ctid = any(array(
    select (select ctid from holds where (resource, exclusive, turn) = (hold.resource, hold.exclusive, hold.turn))
    from unnest(released) hold
  ));
  return next_in_line(released, at_front);
end $$;
