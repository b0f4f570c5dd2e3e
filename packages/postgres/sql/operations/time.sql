-- The time a number of milliseconds from now. Only the database's clock is ever stored or compared.
create or replace function from_now(milliseconds jsonb) returns timestamptz
language sql as $$
  select clock_timestamp() + milliseconds::float8 * interval '1 millisecond'
$$;
