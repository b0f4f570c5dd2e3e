-- Only the queue's clock is ever stored or compared. It is the database's, plus what `advance` has added to ahead().

create function clock() returns timestamptz
language sql as $$
  select clock_timestamp() + ahead()
$$;

-- When this transaction began. Unlike clock, it can bound an index scan.
create function began() returns timestamptz
language sql stable as $$
  select now() + ahead()
$$;

-- Later than any time that a job can be given. Unlike infinity, it can be subtracted from.
create function never() returns timestamptz
language sql immutable as $$
  select timestamptz '280000-01-01 00:00+00'
$$;

create function milliseconds(count float8) returns interval
language sql immutable as $$
  select count * interval '1 millisecond'
$$;

create function from_now(ms float8) returns timestamptz
language sql as $$
  select clock() + milliseconds(ms)
$$;

create function ms_since(moment timestamptz) returns float8
language sql as $$
  select 1000 * date_part('epoch', clock() - moment)
$$;

-- The time that a `delay` or a `runAt` stands for, if one is given. Each is cut to what a timestamp can hold.
create function time_for(delay float8, run_at float8) returns timestamptz
language sql stable as $$
  select case
    when delay > 0 then statement_timestamp() + ahead() + milliseconds(least(delay, 8e15))
    when run_at is not null then to_timestamp(greatest(run_at, -2e14) / 1000)
  end
$$;

-- Moves the clock on by `request.ms`. Workers and their leases live in real time, so they do not age.
create function advance(request jsonb) returns json
language plpgsql set enable_seqscan = on as $$
declare
  step interval := milliseconds((request -> 'ms')::float8);
begin
  execute format(
    'create or replace function ahead() returns interval language sql stable as %L',
    format('select make_interval(secs => %s)', extract(epoch from ahead() + step))
  );
  update leases set claimed_at = claimed_at + step, due_at = due_at + step;
  update workers set heard_at = heard_at + step;
  perform announce_chores(), announce('{"scheduled":true,"steps":true}');
  return null;
end $$;
