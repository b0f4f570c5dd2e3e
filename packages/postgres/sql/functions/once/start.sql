-- Moves the latest payload into a coalescing job that is about to start, so that the next add makes its successor.
-- Returns false if an open transaction is replacing that payload, or the job has changes to come.
create function stop_coalescing(job_id bigint) returns boolean
language plpgsql as $$
declare
  taken once_values;
begin
  select * into taken from once_values
  where (once, job) = ((select once from jobs where id = job_id), job_id) for update skip locked;
  if not found then
    return false;
  end if;
  -- In a statement of its own, to see what was committed before the lock.
  if exists (select from changes where job = job_id) then
    return false;
  end if;
  delete from once_values where (once, job) = (taken.once, job_id);
  update jobs set coalescing = false, sealed = false, once = null,
    payload = taken.payload, payload_bytes = coalesce(octet_length(taken.payload::text), 0)
  where id = job_id;
  return true;
end $$;

-- Puts off for a moment the jobs that stop_coalescing could not start. They are sealed, or a stream of transactions
-- could keep them from ever starting.
create function put_off(changing candidate[], asked demand) returns void
language plpgsql as $$
declare
  ids bigint[] := array(select job from unnest(changing));
begin
  delete from lines where ctid = any(array(select place from unnest(changing)));
  update jobs set sealed = true, due_at = from_now(50) where id = any(ids);
  perform keep_places(ids);
  perform end_reservations(array(select unnest(use_gates) from unnest(changing)), null, ids);
  -- Each is still first on its key, so the key goes to nobody.
  perform pass_keys(array(select departure_of(jobs, null, true, false) from jobs where id = any(ids)), null, asked);
end $$;
