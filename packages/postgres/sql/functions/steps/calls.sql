-- Opens the steps of calls, and adds their jobs. A step that was forgotten goes on with the job that it had, which is retried
-- if it has failed, unless that one is gone. Returns the calls that were refused, as in src/jobs/refusals.ts.
create function begin_calls(calls jsonb) returns jsonb
language plpgsql as $$
declare
  fresh jsonb;
  retried bigint[];
  reply jsonb;
  refused jsonb;
begin
  assert has_lock();
  with given as materialized (
    select call, ordinality, own.* from jsonb_array_elements(calls) with ordinality given (call) left join lateral (
      select ctid as place, forgotten, child, exists (select from jobs where id = child and not cancelled offset 0) as is_there
      from steps where (job, name) = ((call -> 'job')::bigint, call ->> 'name') offset 0
    ) own on true
  ), gone as (
    delete from steps where ctid = any(array(select place from given where forgotten and not is_there))
  ), reopened as (
    update steps set forgotten = false, ends_at = (call ->> 'ends_at')::timestamptz, error = (call ->> 'error')::json
    from given where steps.ctid = place and given.forgotten and is_there
  )
  select jsonb_agg(call order by ordinality) filter (where place is null or forgotten and not is_there),
    array_agg(child) filter (where forgotten and is_there)
  into fresh, retried from given;
  if retried is not null then
    -- An onFailure job may have undone a job's steps, so only `force` retries that one. Until then its call fails again.
    perform retry_jobs(jsonb_build_object('ids', array_agg(id)::text)) from jobs where id = any(retried) and on_failure is null;
    perform end_calls(retried);
  end if;

  -- The first round finds all that are refused.
  while fresh is not null loop
    reply := add_jobs(
      (select '[' || string_agg(call ->> 'row', ',') || ']' from jsonb_array_elements(fresh) call)::json, oldest_code()
    );
    exit when not reply ? 'refused';
    select
      jsonb_agg(refusal || jsonb_build_object('job', call -> 'job', 'name', call -> 'name')) filter (where refusal is not null),
      jsonb_agg(call order by ordinality) filter (where refusal is null)
    into refused, fresh
    from jsonb_array_elements(fresh) with ordinality given (call) left join jsonb_array_elements(reply -> 'refused') refusal
      on (refusal -> 'index')::integer = ordinality - 1;
  end loop;

  if fresh is not null then
    insert into steps (job, name, kind, child, started_at, ends_at, error)
    select job, name, 'call', child::bigint, started_at, ends_at, error::json from rows from (
      jsonb_to_recordset(fresh) as (job bigint, name text, started_at timestamptz, ends_at timestamptz, error text),
      jsonb_array_elements(reply)
    ) call (job, name, started_at, ends_at, error, child);
    -- So that their ends come to end_calls.
    update jobs set has_dependants = true where id = any(array(select child::bigint from jsonb_array_elements(reply) child));
  end if;
  return refused;
end $$;

-- Ends the open steps that wait for those of these jobs that have ended or failed.
create function end_calls(ids bigint[]) returns void
language plpgsql as $$
declare
  moment timestamptz := clock();
  called bigint[] := array(select child from steps where child = any(ids) and number is null and (ends_at > moment) is true);
  parents bigint[];
begin
  assert has_lock();
  if cardinality(called) = 0 then
    return;
  end if;
  with outcome as materialized (
    select id, result, case when discarded then error_of_call(id, error) end as error from finished_among(called)
    union all
    select id, null, error_of_call(id, error) from jobs where id = any(called) and is_failed(jobs)
  ), matched as materialized (
    -- A failure that comes between two attempts of the parent is one that its handler has yet to see, so it is retried too.
    select outcome.*, place, outcome.error is not null and (
      forgotten or (select failed_at is not null or due_at is not null and not resuming from jobs where id = step.job)
    ) is true as forgets
    from outcome, lateral (
      select ctid as place, job, forgotten from steps where child = outcome.id and number is null offset 0
    ) step
  ), ended as (
    update steps set
      ends_at = case when forgets then never() else moment end, forgotten = forgets,
      result = matched.result, bytes = coalesce(octet_length(matched.result::text), 0), error = matched.error
    from matched where steps.ctid = place returning job
  )
  select array_agg(distinct job) into parents from ended;
  if parents is not null then
    perform wake(parents);
  end if;
end $$;

-- What a call rejects with if its job has this error, or was discarded with none. src/jobs/calls.ts has the same.
create function error_of_call(id bigint, error json) returns json
language sql stable as $$
  select case
    when error is null then own_error('ERR_CLEARED', format('job %s was cancelled or discarded', id))
    else json_build_object(
      'name', 'DispatchError', 'code', 'ERR_JOB_FAILED', 'message', format('job %s failed: %s', id, message_of(error)),
      'cause', error
    )
  end
$$;
