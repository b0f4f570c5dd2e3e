-- Gives a failed job a fresh set of attempts. One that kept its holds goes on at the head of its lines; one that
-- freed them must be forced, and joins the back.
create or replace function retry_job(request jsonb) returns json
language plpgsql as $$
declare
  job jobs;
  late boolean;
begin
  select * into job from jobs where id = (request -> 'id')::bigint and failed_at is not null for update;
  if not found then
    return '"not failed"';
  end if;
  late := job.owns is not null and job.turn is null;
  if late and not (request -> 'force')::boolean then
    return '"late"';
  end if;

  update jobs set
    state = case when late then 'new' else 'ready' end::job_state,
    arrival = case when late then nextval('ids') end,
    failures = 0, crashes = 0, failed_at = null, error = null
  where id = job.id;
  perform announce_name(job.name);
  return '"retried"';
end $$;
