-- Puts new jobs at the back of the lines for their keys and paths, in the order given, and returns those that became
-- ready. The caller has lock_holds(), without which nobody changes a new job's row.
create or replace function join_lines(batch tid[]) returns bigint[]
language plpgsql as $$
declare
  turns bigint[] := array(select nextval('turns') from unnest(batch));
  repeats boolean[];
  readied bigint[];
  lines bigint[];
begin
  with joining as materialized (
    select id, owns, shares, given.turn from unnest(batch, turns) given (place, turn) join jobs on ctid = place
  ), held as (
    insert into holds select hold.* from joining, holds_of(id, joining.turn, owns, shares) hold
  )
  -- A job that owns what an earlier one of the batch owns is blocked, with no need to look.
  select array_agg(repeats_earlier order by turn) into repeats
  from (select turn, row_number() over (partition by owns[1] order by turn) > 1 as repeats_earlier from joining) job;

  with admitted as (
    update jobs set
      turn = given.turn,
      state = case
        when given.repeats_earlier or exists (select from blockers(given.turn, owns, shares) offset 0) then 'blocked'
        else first_state(false, line is not null)
      end
    from unnest(batch, turns, repeats) given (place, turn, repeats_earlier)
    where ctid = place
    returning id, state, line
  )
  select array_agg(id) filter (where state = 'ready'), array_agg(distinct line) filter (where state = 'limited')
  into readied, lines from admitted;
  perform check_later('lines', lines);
  return readied;
end $$;

-- Puts the next new jobs in line, and returns the jobs that became ready. It takes a bounded batch, so that
-- lock_holds(), which the caller has, is never held for long.
--
-- If one add committed before another began, it has the lower id and is visible whenever the other is, so id
-- order puts it first. An add that commits late may have a lower id than jobs that already run, which is why the
-- line is ordered by turn and not by id.
create or replace function admit() returns bigint[]
language plpgsql as $$
declare
  batch tid[];
begin
  select array_agg(place) into batch
  from (
    select ctid as place, sum(cardinality(owns) + coalesce(cardinality(shares), 0)) over earlier as holds_before
    from jobs where state = 'new'
    window earlier as (order by coalesce(arrival, id) rows between unbounded preceding and 1 preceding)
    order by coalesce(arrival, id) limit 1000
  ) arrivals
  where coalesce(holds_before, 0) < 20000;
  return case when batch is not null then join_lines(batch) end || wake_pending();
end $$;
