-- Puts off those of these locked jobs whose payload an open transaction is replacing, and returns the others in order.
-- No add can change those from now on.
create or replace function put_off_changing(picked tid[]) returns tid[]
language plpgsql as $$
declare
  changing tid[] := array(
    select ctid from jobs job
    where ctid = any(picked) and coalescing
      and not exists (select from once_values where once = job.once for update skip locked)
  );
begin
  if cardinality(changing) = 0 then
    return picked;
  end if;
  update jobs set state = 'delayed', due_at = clock_timestamp() + interval '50 ms', lacks = null where ctid = any(changing);
  return array(select place from unnest(picked) place where place <> all(changing));
end $$;

-- Moves the latest payload into each coalescing job among these, so that the next add makes its successor.
-- Returns the rows of all of them, in order.
create or replace function stop_coalescing(picked tid[]) returns tid[]
language plpgsql as $$
declare
  ids bigint[] := array(select (select id from jobs where ctid = place) from unnest(picked) place);
  onces uuid[] := array(select once from jobs where ctid = any(picked) and coalescing);
begin
  update jobs set coalescing = false, once = null, (payload, payload_bytes) = (
    select payload, coalesce(octet_length(payload::text), 0) from once_values where once = jobs.once
  )
  where ctid = any(picked) and coalescing;
  delete from once_values where once = any(onces);
  return array(select (select ctid from jobs where id = given) from unnest(ids) given);
end $$;
