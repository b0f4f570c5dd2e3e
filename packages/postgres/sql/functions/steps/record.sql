-- Only the run that has a job's lease writes its steps, and it numbers them. src/steps/protocol.ts describes what it sends.

-- Records a worker's step writes, and returns the answers. Those of a job that it no longer has change nothing.
create function record_steps(written jsonb) returns jsonb
language plpgsql as $$
declare
  leased bigint[] := standing(written);
  ids bigint[] := array(select id from jobs where id = any(leased) and not cancelled order by id);
  refused jsonb;
  looks jsonb;
begin
  if written ? 'ended' then
    perform insert_ended(written -> 'ended', ids);
  end if;
  if written ? 'waits' then
    refused := begin_waits(written -> 'waits', ids);
  end if;
  if written ? 'looks' then
    perform deliver_events(array(
      select job from jsonb_to_recordset(written -> 'looks') asked (job bigint) where is_in(ids, job)
    ));
    select jsonb_object_agg(job, look(job, number, again is true)) into looks
    from jsonb_to_recordset(written -> 'looks') asked (job bigint, number integer, again boolean) where is_in(ids, job);
  end if;
  return jsonb_build_object('steps', jsonb_build_object('leased', leased, 'recorded', ids, 'refused', refused, 'looks', looks));
end $$;

-- Stores those of these steps that are of the jobs `ids`, and returns how many were new.
create function insert_ended(ended jsonb, ids bigint[]) returns integer
language plpgsql as $$
declare
  added integer;
  stepped bigint[];
  advanced bigint[];
begin
  with inserted as (
    insert into steps (job, name, kind, number, started_at, ends_at, bytes, result, error)
    select job, name, kind, number, clock() - milliseconds(age), clock(), coalesce(octet_length(result), 0),
      result::json, error::json
    from jsonb_to_recordset(ended) step (job bigint, name text, kind text, number integer, age float8, result text, error text)
    where is_in(ids, job)
    on conflict do nothing returning job, error
  )
  select count(*), array_agg(job), array_agg(job order by job) filter (where error is null)
  into added, stepped, advanced from inserted;
  perform count_steps(stepped, advanced);
  return added;
end $$;

-- Notes that these jobs have steps. Those that have `advanced`, in order, by one that succeeded, start their counts afresh.
create function count_steps(stepped bigint[], advanced bigint[]) returns void
language plpgsql as $$
begin
  update jobs set
    step_count = greatest(step_count, 1),
    (failures, lapses, crashes) = (select failures * kept, lapses * kept, crashes * kept from (
      select (not is_in(advanced, id))::integer as kept
    ) counts)
  where id = any(stepped) and (step_count = 0 or failures + lapses + crashes > 0 and is_in(advanced, id));
end $$;

-- The last statement of a `job.transaction`, which is sent with its commit. It fails unless the lease stands.
--
-- It locks the job and not the lease, which other jobs share. Whatever takes a lease away writes the job's row, so it waits
-- for this commit, and a snapshot that is too old to tell is refused by the server.
create function commit_step(request jsonb) returns void
language plpgsql set search_path from current set enable_seqscan = off as $$
declare
  ignored text := begin_call((request -> 'code')::integer, null);
  job_id bigint := request #> '{step,job}';
begin
  perform from jobs where id = job_id and not cancelled for no key update;
  -- A cancel of this transaction's own, which bears its time, takes effect after it.
  if not found or exists (select from changes where job = job_id and cancels and apply_at <> began())
    or not exists (select from leases where claim = (request -> 'claim')::bigint and is_in(jobs, job_id))
    or insert_ended(jsonb_build_array(request -> 'step'), array[job_id]) = 0
  then
    raise 'job % is no longer leased to this run', job_id using errcode = 'DQ002';
  end if;
end $$;

-- Forgets the rejections that ended the attempts of the jobs `struck`. A call keeps its job, to retry it.
create function forget_steps(struck bigint[], forget jsonb) returns void
language plpgsql as $$
declare
  places tid[] := array(
    select (select ctid from steps where (job, name) = (given.job, given.name) and error is not null)
    from jsonb_to_recordset(forget) given (job bigint, name text) where job in (select unnest(struck))
  );
begin
  assert has_lock();
  delete from steps where ctid = any(places) and child is null;
  update steps set number = null, ends_at = never(), forgotten = true where ctid = any(places);
end $$;

-- Removes a batch of the steps and events of these rows of finished, and tells whether that was all.
create function remove_steps(records tid[]) returns boolean
language plpgsql as $$
declare
  batch constant integer := 50000;
  ids bigint[] := array(
    select unnest(record.ids) from finished record where ctid = any(records) and (
      exists (select from steps where job between first_id and block_of(first_id) + 511 offset 0)
        or exists (select from events where job between first_id and block_of(first_id) + 511 offset 0)
    )
  );
  removed integer;
begin
  delete from events where job = any(ids);
  delete from steps where ctid = any(array(select ctid from steps where job = any(ids) limit batch));
  get diagnostics removed = row_count;
  return removed < batch;
end $$;
