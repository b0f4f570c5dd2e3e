-- A state as users know it. Whether a job has been put in line yet is not their concern.
create or replace function public_state(state job_state, run_at timestamptz) returns text
language sql stable as $$
  select case
    when state in ('new', 'ready') then 'queued'
    when run_at is not null then 'delayed'
    when state in ('waiting', 'limited') then 'blocked'
    else state::text
  end
$$;

create or replace function describe_job(job jobs) returns json
language sql stable as $$
  select json_build_object(
    'id', job.id, 'name', job.name, 'state', public_state(job.state, job.run_at), 'composition', job.composition,
    'route', job.route::json, 'locality', job.locality, 'details', job.details,
    'payload', case when job.coalescing then (select payload from once_values where once = job.once) else job.payload end::text,
    'priority', job.priority, 'progress', job.progress::text,
    'runAt', ceil(1000 * extract(epoch from case when job.state = 'delayed' then job.due_at else job.run_at end)),
    'attempts', job.failures, 'crashes', job.crashes, 'holding', job.turn is not null, 'error', job.error,
    'addedAt', job.added_at, 'failedAt', job.failed_at
  )
$$;

create or replace function describe_jobs(ids bigint[]) returns json
language sql stable as $$
  select to_json(array(select describe_job(jobs) from jobs where id = any(ids) order by id))
$$;

create or replace function describe_finished(job_id bigint) returns setof json
language sql stable as $$
  select json_build_object(
    'id', job_id, 'name', coalesce(name, names[array_position(ids, job_id)]),
    'state', case when discarded then 'discarded' else 'succeeded' end,
    'result', result::text, 'error', error
  )
  from finished where span @> job_id and job_id = any(ids)
$$;
