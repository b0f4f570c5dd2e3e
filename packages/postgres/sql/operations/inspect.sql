-- A state as users know it. Whether a job has been put in line yet is not their concern.
create or replace function public_state(state job_state) returns text
language sql stable as $$
  select case when state in ('new', 'ready') then 'queued' else state::text end
$$;

create or replace function describe_job(job jobs) returns json
language sql stable as $$
  select json_build_object(
    'id', job.id, 'name', job.name, 'state', public_state(job.state), 'composition', job.composition,
    'route', job.route::json, 'locality', job.locality, 'details', job.details, 'payload', job.payload::text,
    'attempts', job.failures, 'crashes', job.crashes, 'holding', job.turn is not null, 'error', job.error,
    'addedAt', job.added_at, 'failedAt', job.failed_at
  )
$$;

create or replace function describe_finished(id bigint) returns setof json
language sql stable as $$
  select json_build_object(
    'id', id, 'name', name, 'state', case when discarded then 'discarded' else 'succeeded' end,
    'result', result::text, 'error', error
  )
  from finished where span @> id and id = any(ids)
$$;

create or replace function get_job(request jsonb) returns json
language sql stable as $$
  select describe_job(jobs) from jobs where id = (request -> 'id')::bigint
  union all
  select * from describe_finished((request -> 'id')::bigint)
$$;

create or replace function list_failed(request jsonb) returns json
language sql stable as $$
  select to_json(array(
    select describe_job(jobs) from jobs
    where state = 'failed' and id + 0 > (request -> 'after')::bigint
      and (not request ? 'name' or name = request ->> 'name')
    order by id + 0 limit (request -> 'limit')::bigint
  ))
$$;

create or replace function stats(request jsonb) returns json
language sql stable as $$
  select coalesce(json_object_agg(state, jobs), '{}') from (
    select state, sum(jobs) as jobs from (
      select name, public_state(state) as state, 1 as jobs from jobs
      union all
      select name, case when discarded then 'discarded' else 'succeeded' end, cardinality(ids) from finished
    ) every_job
    where not request ? 'name' or name = request ->> 'name'
    group by state
  ) counts
$$;

-- What the callers of these jobs are waiting to hear. A job that may yet run is left out.
create or replace function outcomes(request jsonb) returns json
language plpgsql stable as $$
begin
  return (
    select json_agg(outcome) from (
      select coalesce(
        (
          select case state
            when 'failed' then json_build_object('id', id, 'state', state, 'error', error) else 'null'
          end
          from jobs where id = asked
        ),
        (select * from describe_finished(asked)),
        json_build_object('id', asked, 'state', 'removed')
      ) as outcome
      from unnest((request ->> 'ids')::bigint[]) asked offset 0
    ) answers
    where json_typeof(outcome) = 'object'
  );
end $$;
