-- Fails a batch of the jobs that have not started within their `waitTimeout`, and lists them in `spent`. One that is leased
-- is left to its worker, which knows whether it has started.
create function time_out(witness text, out departures departure[], out spent bigint[])
language plpgsql as $$
declare
  moment timestamptz := clock();
  overdue bigint[] := array(select id from jobs where start_by <= moment order by start_by limit 1000);
  waiting bigint[];
begin
  assert has_lock();
  if cardinality(overdue) = 0 then
    return;
  end if;
  waiting := lock_jobs(overdue);
  waiting := not_running(waiting);
  spent := array(
    select id from unnest(waiting) given (id)
    where case when (select coalescing from jobs where id = given.id) then stop_coalescing(id) else not is_cancelling(id) end
  );
  departures := withdraw(array(select id from jobs where id = any(spent) and hold_on_failure), true)
    || withdraw(array(select id from jobs where id = any(spent) and not hold_on_failure), false);
  update jobs set error = own_error('ERR_TIMEOUT', format('job %s did not start within %s ms', id, wait_timeout))
  where id = any(spent);
  perform mark_failed(spent, witness);

  -- The rest have started, or are being changed.
  update jobs set start_by = case when id not in (select unnest(running_jobs())) then from_now(50) end
  where ctid = any(array(select ctid from jobs where id = any(overdue) and (start_by <= moment) is true for update skip locked));
end $$;
