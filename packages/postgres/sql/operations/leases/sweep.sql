-- Takes back jobs whose leases have expired, and returns those that have now crashed too often. Each is left delayed.
-- Suspects that were not blamed wait half a lease, so that the one that was is tried without them.
create or replace function take_back(ids bigint[], request jsonb) returns bigint[]
language plpgsql as $$
declare
  suspicious_lapses constant integer := 2;
  spent bigint[];
begin
  with taken as (
    update jobs set
      state = 'delayed', since = now(), worker = null, token = null, prime_suspect = false, abandoned = false,
      lapses = lapses + (not abandoned)::integer,
      crashes = crashes + (prime_suspect and not abandoned)::integer,
      due_at = case
        when lapses < suspicious_lapses or prime_suspect or abandoned then due_at
        else due_at + (request -> 'lease')::float8 / 2 * interval '1 millisecond'
      end
    where id = any(ids) and worker is not null
    returning id, crashes >= max_crashes as guilty
  )
  select array_agg(id) into spent from taken where guilty;

  update jobs set error = json_build_object(
    'name', 'DispatchError',
    'code', 'ERR_CRASHED',
    'message', format('the job''s process died or stalled %s time(s) while it was the prime suspect', crashes)
  ) where id = any(spent);
  return spent;
end $$;

-- Makes a batch of jobs ready whose back-off or lease has ended. They keep their holds, so each runs again before
-- the jobs behind it. A job that has crashed too often fails instead, and is listed in `spent`.
-- The caller has lock_holds().
create or replace function sweep(request jsonb, out readied bigint[], out spent bigint[])
language plpgsql as $$
declare
  moment timestamptz := clock_timestamp();
  due bigint[];
  expired bigint[];
  released holds[];
begin
  select array_agg(id), array_agg(id) filter (where worker is not null) into due, expired
  from (
    select id, worker from jobs where state in ('running', 'delayed') and due_at <= moment
    order by due_at limit 1000 for update skip locked
  ) job;

  if expired is not null then
    perform give_back_later(expired);
    released := remove_cancelled(expired);
    spent := take_back(expired, request);
    released := released || give_up(spent, request ->> 'worker');
    due := array(select id from jobs where id = any(due) and due_at <= moment);
  end if;
  readied := requeue(due) || make_ready(release_holds(released, at_front => false));
end $$;
