-- When maintain next has something to do.
create function next_chore() returns timestamptz
language plpgsql stable as $$
begin
  return least(
    (select now() from notes order by kind, number limit 1),
    (select due_at from leases order by due_at limit 1),
    (select due_at from jobs where due_at is not null order by due_at limit 1),
    (select wake_at from gates where wake_at is not null order by wake_at limit 1)
  );
end $$;

-- What any worker sees to, whatever names it handles. Each chore takes a bounded batch, so none holds the lock for long.
-- `spent` lists the jobs that have crashed too often.
create function maintain(request jsonb, out departures departure[], out unblocked bigint[], out spent bigint[])
language plpgsql as $$
begin
  assert has_lock();
  select * into departures, spent from expire_leases(request);
  perform fall_due();
  departures := departures || settle_dependencies(request -> 'retention') || wake_gates();
  if has_notes('unblocked') then
    unblocked := take_notes('unblocked');
  end if;
end $$;
