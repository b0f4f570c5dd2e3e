-- Whether a failed job freed its keys, so that later jobs on them may have run, or has had its `onFailure` job.
create function is_late(job jobs) returns boolean
language sql immutable as $$
  select job.failed_at is not null and (job.owns is not null and job.turn is null or job.on_failure is not null)
$$;

-- Gives those of these jobs that are failed a fresh set of attempts, and counts them. One that kept its keys goes on at the
-- head of its lines. Late ones join the back, in id order.
create function retry_jobs(request jsonb) returns json
language plpgsql as $$
declare
  ids bigint[] := request ->> 'ids';
begin
  perform take_lock();
  with revived as (
    update jobs set failures = 0, crashes = 0, failed_at = null, error = null, since = began()
    where id = any(ids) and is_failed(jobs) returning id
  )
  select array(select id from revived order by id) into ids;
  perform enqueue_stored(ids);
  return json_build_object('changed', cardinality(ids));
end $$;
