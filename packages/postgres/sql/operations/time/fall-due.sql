-- Lets those of these waiting jobs go on that have nothing left to wait for, in the order given, and returns those
-- that became ready. The caller has lock_holds().
create or replace function end_waits(ids bigint[]) returns bigint[]
language plpgsql as $$
declare
  moment timestamptz := clock_timestamp();
  readied bigint[];
  lines bigint[];
begin
  with given as materialized (
    select id, nextval('ids') as arrival,
      -- Jobs mostly end in order, so the rows that are left are at the back.
      (select needs from dependencies where job + 0 = id order by needs + 0 desc limit 1) is null as free
    from unnest(ids) id
  ), changed as (
    update jobs set
      state = case when free then first_state(owns is not null, line is not null) else state end,
      arrival = given.arrival,
      composition = case
        when renumber then given.arrival + coalesce(pg_sequence_last_value('composition_lead'), 0) else composition
      end,
      since = coalesce(run_at, moment), run_at = null, renumber = false
    from given
    -- The offset keeps this a probe for each job.
    where ctid = (select ctid from jobs where id = given.id offset 0) and (run_at <= moment or run_at is null and free)
    returning jobs.id, state, line
  )
  select array_agg(id) filter (where state = 'ready'), array_agg(distinct line) filter (where state = 'limited')
  into readied, lines from changed;
  perform check_later('lines', lines);
  return readied;
end $$;

-- Lets a batch of jobs go on whose time has come, and returns those that became ready. The caller has lock_holds().
create or replace function fall_due() returns bigint[]
language plpgsql as $$
declare
  moment timestamptz := clock_timestamp();
  due bigint[] := array(select id from jobs where run_at <= moment order by run_at, id limit 1000);
begin
  return case when cardinality(due) > 0 then end_waits(due) end;
end $$;
