create function comes_after_others(id bigint) returns boolean
language plpgsql stable as $$
begin
  -- Jobs mostly end in order, so the rows that are left are at the back.
  return (select needs from dependencies where job + 0 = id order by needs + 0 desc limit 1) is not null;
end $$;

-- Each of these jobs has stopped waiting for its time, or for a job. Those that wait for nothing else go on, in this order.
create function end_waits(ids bigint[]) returns void
language plpgsql as $$
declare
  moment timestamptz := clock();
  freed bigint[];
begin
  assert has_lock();
  with given as materialized (
    select id, ordinality, not comes_after_others(id) as free from unnest(ids) with ordinality job (id)
  ), changed as (
    update jobs set
      composition = case when renumber then given.composition else jobs.composition end,
      since = coalesce(due_at, moment), due_at = null, renumber = false,
      start_by = coalesce(start_by, case when free then coalesce(due_at, moment) + milliseconds(wait_timeout) end)
    from (
      select given.*, place, case when renumber then youngest_composition() end as composition
      from given, lateral (select ctid as place, renumber from jobs where id = given.id offset 0) job offset 0
    ) given
    where ctid = place and (due_at <= moment or due_at is null and free)
    returning jobs.id, ordinality, free
  )
  select array_agg(id order by ordinality) into freed from changed where free;
  perform enqueue_stored(freed);
end $$;

-- Lets a batch of jobs go on whose time has come. Where more are due than one batch takes, a few of every name and
-- priority come too, so that a flood of one kind holds up no other.
create function fall_due() returns void
language plpgsql as $$
declare
  batch constant integer := 1000;
  moment timestamptz := clock();
  due bigint[] := array(select id from jobs where due_at <= moment order by due_at, id limit batch);
begin
  if cardinality(due) = batch then
    due := due || array(
      with recursive kind as (
        (select name, -priority as rank from jobs where due_at is not null order by name, -priority limit 1)
        union all
        select next.* from kind, lateral (
          select name, -priority from jobs where due_at is not null and (name, -priority) > (kind.name, kind.rank)
          order by name, -priority limit 1
        ) next
      )
      select job.id from (select * from kind limit 2 * batch) kind, lateral (
        select id from jobs
        -- With equalities, jobs_due would seem to give this order too.
        where name = kind.name and -priority between kind.rank and kind.rank and due_at <= moment
        order by -priority, due_at, id limit 20
      ) job
      where job.id not in (select unnest(due)) limit batch
    );
  end if;
  if cardinality(due) > 0 then
    perform end_waits(due);
  end if;
end $$;
