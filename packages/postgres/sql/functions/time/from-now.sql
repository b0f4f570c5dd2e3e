-- The time a number of milliseconds from now. Only the database's clock is ever stored or compared.
create function from_now(milliseconds float8) returns timestamptz
language sql as $$
  select clock_timestamp() + milliseconds * interval '1 millisecond'
$$;

-- When a job is due, or null if it is already. A delay is cut to some 250,000 years, which a timestamp can hold.
create function time_for(delay float8, run_at float8) returns timestamptz
language sql stable as $$
  select case
    when delay > 0 then statement_timestamp() + least(delay, 8e15) * interval '1 millisecond'
    when run_at > 1000 * date_part('epoch', statement_timestamp()) then to_timestamp(run_at / 1000)
  end
$$;

create function ms_since(moment timestamptz) returns float8
language sql as $$
  select 1000 * date_part('epoch', clock_timestamp() - moment)
$$;
