create function attempt_of(started_at timestamptz, ended_at timestamptz, worker text, error json) returns json
language sql stable as $$
  select json_build_object('startedAt', epoch_ms(started_at), 'endedAt', epoch_ms(ended_at), 'worker', worker, 'error', error)
$$;

-- A job's history with one more attempt, and no more than 20.
create function with_attempt(history json[], attempt json) returns json[]
language sql immutable as $$
  select array_append(history[cardinality(history) - 18:], attempt)
$$;

-- A job's latest attempts, with the one that is under way or that succeeded. O(leased jobs).
create function history_of(job_id bigint) returns json[]
language sql stable as $$
  select coalesce(
    (
      select coalesce(
        (select with_attempt(history, attempt_of(claimed_at, null, worker, null)) from leases where is_in(leases.jobs, job_id)),
        history, '{}'
      )
      from jobs where id = job_id and not cancelled
    ),
    (
      select case
        when discarded then coalesce(history, '{}') else with_attempt(history, attempt_of(started_at, ended_at, worker, null))
      end
      from kept where id = job_id
    )
  )
$$;
