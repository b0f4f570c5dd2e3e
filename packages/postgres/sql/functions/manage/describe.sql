-- Whether the next claim that looks at a ready job would find a key taken or a gate full.
create function is_held_back(own jobs, wants_key boolean) returns boolean
language plpgsql stable set enable_seqscan = off set plan_cache_mode = force_generic_plan as $$
begin
  return wants_key and exists (select from blocked_keys(own)) or exists (
    select from unnest(own.use_gates, own.use_limits, own.use_amounts) use (gate, of_limit, amount),
      room_of(gate, of_limit, 0, began())
    where amount > case when own.resuming then unrated_most else most end
  );
end $$;

-- For jobs that are found by id. As a plain `is not null`, it would let the planner read jobs_failed whole.
create function is_failed(job jobs) returns boolean
language sql immutable as $$
  select (job.failed_at <= 'infinity') is true
$$;

create function is_queued(own jobs) returns boolean
language plpgsql stable as $$
begin
  return exists (select from row_of(own) where line = 0 and not (is_gated(own) and is_held_back(own, wants_key is not null)));
end $$;

-- A job's state is not stored: it follows from where the job is. `running` is from running_jobs.
create function state_of(job jobs, running bigint[]) returns text
language sql stable as $$
  select case
    when job.failed_at is not null then 'failed'
    when job.due_at is not null then 'delayed'
    when is_in(running, job.id) then 'running'
    when is_queued(job) then 'queued'
    else 'blocked'
  end
$$;

create function describe_job(job jobs, running bigint[]) returns json
language sql stable as $$
  select json_build_object(
    'id', job.id, 'name', job.name, 'state', state_of(job, running), 'composition', job.composition,
    'route', job.route::json, 'locality', job.locality, 'details', job.details,
    'payload', case when job.coalescing then latest_payload(job.once, job.id) else job.payload end::text,
    'keep', job.keep, 'onFailure', job.on_failure,
    'priority', job.priority, 'progress', job.progress::text,
    'runAt', ceil(1000 * extract(epoch from nullif(job.due_at, never()))),
    'attempts', job.failures, 'crashes', job.crashes, 'error', job.error, 'addedAt', job.added_at, 'failedAt', job.failed_at,
    -- The turn of a delayed job has yet to come. That of one which has run is negative.
    'holding', job.turn is not null and (job.due_at is null or job.turn < 0 or job.failures + job.lapses > 0)
  )
$$;

create function describe_jobs(ids bigint[]) returns json
language sql stable as $$
  select to_json(array(select describe_job(jobs, (select running_jobs())) from jobs where id = any(ids) order by id))
$$;

create function describe_finished(ids bigint[]) returns setof json
language sql stable as $$
  select json_build_object(
    'id', id, 'name', name, 'state', case when discarded then 'discarded' else 'succeeded' end,
    'result', result::text, 'error', error, 'kept', (
      select json_build_object(
        'composition', composition, 'route', route::json, 'locality', locality, 'details', details, 'payload', payload::text,
        'keep', keep, 'onFailure', on_failure, 'priority', priority, 'progress', progress::text, 'attempts', failures,
        'crashes', crashes, 'addedAt', added_at, 'finishedAt', ended_at, 'result', result::text, 'error', error
      )
      from kept where id = job.id
    )
  )
  from finished_among(ids) job order by id
$$;

create function get_job(request jsonb) returns json
language plpgsql stable as $$
declare
  job_id bigint := request -> 'id';
  own jobs;
  job json;
begin
  select * into own from jobs where id = job_id and not cancelled;
  job := case when found then describe_job(own, running_jobs()) else (select describe_finished(array[job_id])) end;
  return case when job is not null then
    json_build_object('job', job, 'history', history_of(job_id), 'steps', describe_steps(job_id, null))
  end;
end $$;

-- Those of these jobs that are failed now, in id order.
create function failed_among(request jsonb) returns json
language sql stable as $$
  select describe_jobs(array(select id from jobs where id = any((request ->> 'ids')::bigint[]) and is_failed(jobs)))
$$;
