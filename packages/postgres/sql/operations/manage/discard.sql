-- Moves locked jobs to finished, and frees their keys and paths. One that is running keeps those, and its row, until
-- its worker has seen its handler end. The caller has lock_holds().
create or replace function discard_jobs(doomed bigint[], retention jsonb) returns void
language plpgsql as $$
declare
  released holds[];
begin
  insert into finished (span, ids, tokens, expires_at, discarded, name, error)
  select
    int8range(min(id), max(id), '[]'), array_agg(id), array_agg(token), expiry(retention, awaited), true, name,
    (array_agg(error) filter (where failed is not null))[1]
  from (select *, case when failed_at is not null then id end as failed from jobs where id = any(doomed)) job
  group by name, awaited, failed;

  perform announce(json_build_object('ended', id)) from jobs where id = any(doomed) and awaited;
  perform announce(json_build_object('check', worker)) from jobs where id = any(doomed) and worker is not null;

  with marked as (
    update jobs set cancelled = true where id = any(doomed) and worker is not null
  ), removed as (
    delete from jobs where id = any(doomed) and worker is null returning id, turn, owns, shares
  )
  select array_agg(hold) into released from removed, holds_of(id, removed.turn, owns, shares) hold;
  perform announce_ready(make_ready(release_holds(released, at_front => false)));
end $$;

-- Discards a job unless it is running, and tells whether it did.
create or replace function discard_job(request jsonb) returns json
language plpgsql as $$
declare
  job_id bigint := request -> 'id';
begin
  perform lock_holds();
  perform from jobs where id = job_id and worker is null for update;
  if not found then
    return 'false';
  end if;
  perform discard_jobs(array[job_id], request -> 'retention');
  return 'true';
end $$;
