-- Whether admit has anything to do.
create or replace function has_arrivals() returns boolean
language plpgsql stable as $$
begin
  return (select id from jobs where state = 'new' order by id + 0 limit 1) is not null
    or exists (select from thaws);
end $$;

-- Puts the next new jobs in line for their keys and paths, and returns the jobs that became ready. It takes a
-- bounded batch, so that lock_holds(), which the caller has, is never held for long.
--
-- If one add committed before another began, it has the lower id and is visible whenever the other is, so id
-- order puts it first. An add that commits late may have a lower id than jobs that already run, which is why the
-- line is ordered by turn and not by id.
create or replace function admit() returns bigint[]
language plpgsql as $$
declare
  batch bigint[];
  shift bigint;
  readied bigint[];
begin
  select array_agg(id) into batch
  from (
    select id, sum(cardinality(owns || shares)) over earlier as holds_before
    from jobs where state = 'new'
    window earlier as (order by id + 0 rows between unbounded preceding and 1 preceding)
    order by id + 0 limit 1000
  ) arrivals
  where coalesce(holds_before, 0) < 20000;

  if batch is not null then
    -- Turns are the batch's ids, shifted past every turn so far.
    shift := nextval('turns') - batch[1];
    perform setval('turns', batch[cardinality(batch)] + shift);

    insert into holds
    select hold.* from jobs, holds_of(id, id + shift, owns, shares) hold where id = any(batch);

    with admitted as (
      update jobs set
        turn = id + shift,
        state = case
          when exists (select from blockers(id + shift, owns, shares)) then 'blocked' else 'ready'
        end::job_state
      where id = any(batch)
      returning id, state
    )
    select array_agg(id) into readied from admitted where state = 'ready';
  end if;

  return readied || thaw();
end $$;
