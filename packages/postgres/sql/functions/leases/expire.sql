-- Takes back the jobs of a batch of leases that have expired. Each is left due, first on its keys. One that has crashed too
-- often fails instead, and is listed in `spent`.
create function expire_leases(request jsonb, out departures departure[], out spent bigint[])
language plpgsql as $$
declare
  -- src/worker/suspects.ts has the same number.
  suspicious_lapses constant integer := 2;
  moment timestamptz := clock();
  expired bigint[];
  attempts json[];
  blameless bigint[];
  lapsed bigint[];
begin
  assert has_lock();
  with gone as (
    delete from leases where claim = any(array(
      select claim from (
        select claim, sum(cardinality(jobs)) over (order by due_at, claim) - cardinality(jobs) as before
        from (select * from leases where due_at <= moment order by due_at limit 1000 for update skip locked) due
      ) oldest
      where before < 5000
    ))
    returning jobs, abandoned, attempt_of(claimed_at, due_at, worker, own_error('ERR_LEASE_LOST', 'its lease ran out'))
  )
  select array_agg(id order by id), array_agg(attempt_of order by id), array_agg(id order by id) filter (where abandoned)
  into expired, attempts, blameless from gone, unnest(jobs) id;
  if expired is null then
    return;
  end if;

  with taken as (
    update jobs set
      since = began(), prime_suspect = false, wait_timeout = null, start_by = null,
      history = with_attempt(history, attempts[position_in((select expired), id)]),
      lapses = lapses + (not is_in(blameless, id))::integer,
      crashes = crashes + (prime_suspect and not is_in(blameless, id))::integer,
      -- Suspects that were not blamed wait half a lease, so that the one that was is tried without them.
      due_at = case
        when lapses < suspicious_lapses or prime_suspect or is_in(blameless, id) then moment
        else from_now((request -> 'lease')::float8 / 2)
      end
    where id = any(expired) and not cancelled
    returning id, crashes >= max_crashes as guilty
  )
  select array_agg(id) filter (where guilty), array_agg(id) filter (where not guilty) into spent, lapsed from taken;

  update jobs set error = own_error(
    'ERR_CRASHED', format('the job''s process died or stalled %s time(s) while it was the prime suspect', crashes)
  ) where id = any(spent);
  departures := remove_cancelled(expired) || step_back(lapsed) || give_up(spent, request ->> 'worker');
end $$;

-- Notes whether a running job is its process's prime suspect: the one that is blamed if the process dies. One that
-- gives up that role alive is cleared of the crashes so far. See src/worker/suspects.ts.
create function set_prime_suspect(request jsonb) returns json
language plpgsql as $$
declare
  prime boolean := request -> 'prime';
  ids bigint[] := standing(request -> 'job');
begin
  update jobs set
    prime_suspect = prime,
    crashes = case when prime then crashes else 0 end,
    turns_outlived = turns_outlived + (request ? 'outlived')::integer
  where id = any(ids);
  return to_json(found);
end $$;
