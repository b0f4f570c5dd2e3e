-- Removes a batch of finished jobs, kept jobs and `unique` values whose time is up, and tells whether there may be more.
create function purge(request jsonb) returns json
language plpgsql as $$
declare
  batch constant integer := 2000;
  -- A job that comes after a discarded one must find that on record, even if it is added in a transaction that is
  -- still open. The horizon is read first: whatever has committed by then is seen in the notes.
  horizon xid := pg_snapshot_xmin(pg_current_snapshot())::xid;
  unsettled boolean := has_notes('needed');
  records tid[];
  jobs_removed integer;
  kept_removed integer;
  values_removed integer;
begin
  records := array(
    select ctid from finished
    where expires_at <= began() and not (discarded and (unsettled or age(xmin) between 0 and age(horizon)))
    order by expires_at limit batch for update skip locked
  );
  if not remove_steps(records) then
    return 'true';
  end if;
  delete from finished where ctid = any(records);
  get diagnostics jobs_removed = row_count;
  delete from kept where ctid = any(array(
    select ctid from kept where expires_at <= began() order by expires_at limit batch for update skip locked
  ));
  get diagnostics kept_removed = row_count;
  with expired as materialized (
    select ctid as place, (select ctid from once_values where (once, job) = (ended.once, ended.job)) as taken,
      (select ctid from once_values where (once, job) = (ended.once, ended.job) for update skip locked) as locked
    from ended_values ended where expires_at <= began() order by expires_at limit batch for update skip locked
  ), freed as (
    delete from once_values where ctid = any(array(select locked from expired))
  )
  delete from ended_values where ctid = any(array(select place from expired where taken is not distinct from locked));
  get diagnostics values_removed = row_count;
  if batch in (jobs_removed, kept_removed, values_removed) then
    return 'true';
  end if;
  perform gather_tallies(), forget_workers(), forget_idle_gates();
  return 'false';
end $$;
