-- One lock guards every move of a job but these: its add, and the claim and success of a job that has no keys to get or
-- give back, and no limits. A transaction waits for it only before it has locked a row, so workers cannot deadlock.

create function lock_number(guarded regclass) returns bigint
language sql immutable as $$
  select x'64737071'::bigint << 32 | guarded::oid::bigint
$$;

create function take_lock() returns text
language sql as $$
  select pg_advisory_xact_lock(lock_number('lines'))::text || set_config('dispatchq.locked', 'on', true)
$$;

-- This never waits, so it is safe after row locks too.
create function try_lock() returns boolean
language sql as $$
  select case
    when pg_try_advisory_xact_lock(lock_number('lines')) then set_config('dispatchq.locked', 'on', true) = 'on' else false
  end
$$;

-- For the assertion at the top of each function that needs the lock.
create function has_lock() returns boolean
language sql as $$
  select coalesce(current_setting('dispatchq.locked', true) = 'on', false)
$$;
