-- Jobs with `uses` wait in lines, outside jobs_ready. As many as there is room for are offered to the workers as ready,
-- and the next is marked with the key that it lacks. So every line has a job that is ready or that lacks a key, or is
-- in pending_checks, and nothing reads the jobs further back. An offer takes no room: that is for the claim.

-- The first jobs of a line, ready or not.
create or replace function line_front(of_line bigint, most integer) returns setof line_job
language sql stable as $$
  select ctid, state, -priority, composition, id, lacks, use_limits, use_keys, use_amounts from jobs
  where line = of_line and state >= 'ready' and state < 'running'
  order by -priority, composition, id limit most
$$;

-- Looks at these lines, and at the first that lack these keys. `freed` has the rows of the jobs that now have room,
-- which the caller must lease or make ready, and `lacked` the keys that others wait for. The caller has lock_holds().
create or replace function open_lines(lines bigint[], keys bigint[], request jsonb, out freed tid[], out lacked bigint[])
language plpgsql as $$
declare
  moment timestamptz := clock_timestamp();
  waiters tid[];
  deepest integer;
  candidates tid[];
  of_lines bigint[];
  answers bigint[];
begin
  if keys is not null then
    select array_agg(waiter.place), lines || array_agg(waiter.line) into waiters, lines
    from unnest(keys) key, lacking(key, 1) first_waiter, room_of(key, first_waiter.limit_name, moment),
      lacking(key, (least(room, 200) + 8)::integer) waiter
    where first_waiter.amount <= most;
  end if;
  lines := array(select distinct unnest(lines));
  if cardinality(lines) = 0 then
    return;
  end if;

  deepest := greatest(8, least(250, 2000 / cardinality(lines)));
  select array_agg(place), array_agg(line) into candidates, of_lines from (
    select job.place, line from unnest(lines) line, line_front(line, 1) head, lateral (
      -- As many as there is room for, and one more to be marked, unless a ready job keeps the line in view.
      select least(
        floor(min(case when amount > 0 then least(greatest(room, 0), 1e20) / greatest(amount, 1e-6) end))
          + (head.state <> 'ready')::integer,
        deepest
      )::integer as depth
      from unnest(head.use_keys, head.use_limits, head.use_amounts) use (key, limit_name, amount),
        room_of(key, limit_name, moment)
    ) fits, lateral (
      select *, 0 as turn from line_front(line, depth) where not request ? 'fair'
      union all
      select * from fair_line_front(line, head.rank, depth, request) where request ? 'fair'
    ) job
    where job.state = 'limited'
    order by job.rank, job.turn, job.composition, job.id
  ) in_order;
  answers := find_lacks(coalesce(candidates, '{}'));

  -- The first of each line that has no room lacks a key. Those that were looked at and are not first lack none.
  update jobs set lacks = change.lacks
  from (
    select distinct on (place) place, lacks, stays from (
      select place, lacks, lacks is not null, 1
      from (
        select place, lacks, row_number() over (partition by line, lacks is null order by number) as nth
        from unnest(candidates, of_lines, answers) with ordinality job (place, line, lacks, number)
      ) job
      where lacks is null or nth = 1
      union all
      select unnest(waiters), null, true, 2
    ) verdict (place, lacks, stays, precedence)
    order by place, precedence
  ) change
  where ctid = change.place and change.stays and jobs.lacks is distinct from change.lacks;
  select array_agg(place) filter (where lacks is null), coalesce(array_agg(distinct lacks) filter (where lacks is not null), '{}')
  into freed, lacked from unnest(candidates, answers) job (place, lacks);
end $$;

-- Those of these lines whose first job is not marked with a key that it lacks.
create or replace function unattended(lines bigint[]) returns bigint[]
language plpgsql stable as $$
begin
  return array(select line from (select distinct unnest(lines)) given (line), line_front(line, 1) where lacks is null);
end $$;
