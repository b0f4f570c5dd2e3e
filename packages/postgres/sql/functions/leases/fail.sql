-- The departures of jobs that have stopped running, and keep their places on their keys.
create function step_back(ids bigint[]) returns departure[]
language plpgsql as $$
begin
  perform keep_places(ids);
  return (select array_agg(departure_of(jobs, null, true, true)) from jobs where id = any(ids) and is_gated(jobs));
end $$;

-- Fails jobs for good that have stopped running.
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
  perform mark_failed(ids, witness);
  return departures;
end $$;

-- Every job that fails for good comes through here, once it has its error and has left its lines or its lease.
create function mark_failed(ids bigint[], witness text) returns void
language plpgsql as $$
declare
  sequels json;
  needed bigint[];
begin
  with failed as (
    update jobs set
      failed_at = began(), due_at = null, wait_timeout = null, start_by = null, turn = case when hold_on_failure then turn end
    where id = any(ids) returning id, name, composition, priority, details, error, keep, on_failure, has_dependants
  ), tallied as (
    insert into new_tallies select this_minute(), name, 0, count(*) from failed group by name
  )
  select json_agg(json_build_object(
    'name', on_failure, 'composition', composition, 'priority', priority, 'keep', keep,
    'payload', concat('{"id":', id, ',"name":"', name, '","error":', error, '}'),
    'details', jsonb_strip_nulls(jsonb_build_object('priority', priority, 'retry', open_details(details::text) -> 'retry'))::text
  ) order by id) filter (where on_failure is not null), array_agg(id) filter (where has_dependants)
  into sequels, needed from failed where on_failure is not null or has_dependants;

  perform leave_note('needed', needed);
  if sequels is not null then
    perform add_plain_jobs(sequels, oldest_code(), null);
  end if;
  perform announce(json_build_object('failed', id, 'by', witness)) from unnest(ids) id;
end $$;

-- Records that the jobs `struck` threw. `leased.errors` maps ids to errors, and `leased.delays` maps those with attempts
-- left to their back-off. `spent` lists the others.
create function fail(
  struck bigint[], leased jsonb, witness text, out recorded integer, out departures departure[], out spent bigint[]
) language plpgsql as $$
declare
  ids bigint[] := leased ->> 'ids';
  tokens bigint[] := leased ->> 'tokens';
  starts float8[] := leased ->> 'starts';
  ends float8[] := leased ->> 'ends';
  errors jsonb := leased -> 'errors';
  delays jsonb := leased -> 'delays';
  retrying bigint[];
begin
  assert has_lock();
  with ended as (
    update jobs set
      since = began(), due_at = from_now((delays -> id::text)::float8), error = (errors ->> id::text)::json,
      token = tokens[position_in(ids, id)], failures = failures + 1, lapses = 0, prime_suspect = false,
      resuming = false, wait_timeout = null, start_by = null,
      history = with_attempt(history, attempt_of(
        began() - milliseconds(starts[position_in(ids, id)]), began() - milliseconds(ends[position_in(ids, id)]), witness,
        (errors ->> id::text)::json
      ))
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
