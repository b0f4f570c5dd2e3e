-- When maintain next has something to do.
create function next_chore() returns timestamptz
language plpgsql stable as $$
begin
  return least(
    (select began() from notes order by kind, number limit 1),
    (select due_at from leases order by due_at limit 1),
    (select due_at from jobs where due_at is not null order by due_at limit 1),
    (select start_by from jobs where start_by is not null order by start_by limit 1),
    (select apply_at from changes order by apply_at limit 1),
    (select wake_at from gates where wake_at is not null order by wake_at limit 1)
  );
end $$;

-- What any worker sees to, whatever names it handles. Each chore takes a bounded batch, so none holds the lock for long.
-- `spent` lists the jobs that have crashed too often, or waited too long.
create function maintain(request jsonb, out departures departure[], out unblocked bigint[], out spent bigint[])
language plpgsql as $$
declare
  step record;
begin
  assert has_lock();
  departures := apply_changes(request);
  step := expire_leases(request);
  departures := departures || step.departures;
  spent := step.spent;
  perform fall_due();
  if has_notes('sent') then
    perform wake(take_notes('sent'));
  end if;
  step := time_out(request ->> 'worker');
  spent := spent || step.spent;
  departures := departures || step.departures || settle_dependencies(request) || wake_gates();
  if has_notes('unblocked') then
    unblocked := take_notes('unblocked');
  end if;
end $$;
