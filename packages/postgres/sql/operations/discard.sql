-- Moves a job that is not running to finished, and frees its keys and paths.
create or replace function discard_job(request jsonb) returns boolean
language plpgsql as $$
declare
  job jobs;
begin
  perform lock_holds();
  delete from jobs where id = (request -> 'id')::bigint and worker is null returning * into job;
  if not found then
    return false;
  end if;

  insert into finished (span, ids, tokens, expires_at, discarded, name, error)
  values (
    int8range(job.id, job.id, '[]'), array[job.id], array[job.token],
    expiry(request -> 'retention', job.awaited), true, job.name, job.error
  );
  perform announce_ready(
    release_holds(array(select hold from holds_of(job.id, job.turn, job.owns, job.shares) hold), at_front => false)
  );
  if job.awaited then
    perform announce(json_build_object('ended', job.id));
  end if;
  return true;
end $$;
