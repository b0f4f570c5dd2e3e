-- The departures of jobs that have stopped running, and keep their places on their keys.
create function step_back(ids bigint[]) returns departure[]
language plpgsql as $$
begin
  perform keep_places(ids);
  return (select array_agg(departure_of(jobs, null, true, true)) from jobs where id = any(ids) and is_gated(jobs));
end $$;

-- Marks jobs that have stopped running as failed for good.
create function give_up(ids bigint[], witness text) returns departure[]
language plpgsql as $$
declare
  departures departure[];
begin
  assert has_lock();
  departures := step_back(array(select id from jobs where id = any(ids) and hold_on_failure)) || (
    select array_agg(departure_of(jobs, turn, true, true)) from jobs
    where id = any(ids) and not hold_on_failure and is_gated(jobs)
  );
  update jobs set failed_at = now(), due_at = null, turn = case when hold_on_failure then turn end where id = any(ids);
  perform announce(json_build_object('failed', id, 'by', witness)) from unnest(ids) id;
  return departures;
end $$;

-- Records that the jobs `struck` threw. `leased.errors` maps ids to errors, and `leased.delays` maps those with attempts
-- left to their back-off. `spent` lists the others.
create function fail(
  struck bigint[], leased jsonb, witness text, out recorded integer, out departures departure[], out spent bigint[]
) language plpgsql as $$
declare
  ids bigint[] := leased ->> 'ids';
  tokens bigint[] := leased ->> 'tokens';
  errors jsonb := leased -> 'errors';
  delays jsonb := leased -> 'delays';
  retrying bigint[];
begin
  assert has_lock();
  with ended as (
    update jobs set
      since = now(), due_at = from_now((delays -> id::text)::float8), error = (errors ->> id::text)::json,
      token = tokens[position_in(ids, id)], failures = failures + 1, lapses = 0, prime_suspect = false
    where id = any(struck) and not cancelled
    returning id, due_at
  )
  select count(*), array_agg(id) filter (where due_at is not null), array_agg(id) filter (where due_at is null)
  into recorded, retrying, spent from ended;

  departures := case when retrying is not null then step_back(retrying) end
    || case when spent is not null then give_up(spent, witness) end;
  if recorded < cardinality(ids) then
    -- A worker that lost the first reply still learns of them.
    spent := array(select id from jobs where id = any(ids) and token = tokens[position_in(ids, id)] and failed_at is not null);
  end if;
end $$;
