-- Puts new jobs at the back of the lines for their keys and paths, in order of arrival, and returns those that became
-- ready. The caller has lock_holds(), without which nobody changes a new job's row.
create or replace function join_lines(batch tid[]) returns bigint[]
language plpgsql as $$
declare
  -- In step, by id.
  ids bigint[];
  turns bigint[];
  repeats boolean[];
  readied bigint[];
  lines bigint[];
begin
  with joining as materialized (
    select *, nextval('turns') as turn
    from (select id, owns, shares from jobs where ctid = any(batch) order by coalesce(arrival, id)) job
  ), held as (
    insert into holds select hold.* from joining, holds_of(id, joining.turn, owns, shares) hold
  )
  -- A job that owns what an earlier one of the batch owns is blocked, with no need to look.
  select array_agg(id), array_agg(turn), array_agg(repeats_earlier) into ids, turns, repeats
  from (
    select id, turn, row_number() over (partition by owns[1] order by turn) > 1 as repeats_earlier from joining order by id
  ) job;

  with admitted as (
    update jobs set
      turn = turns[width_bucket(id, ids)],
      state = case
        when repeats[width_bucket(id, ids)]
          or exists (select from blockers(turns[width_bucket(id, ids)], owns, shares) offset 0) then 'blocked'
        else first_state(false, line is not null)
      end
    where ctid = any(batch)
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
