-- A worker names a set of leased jobs as {"claims": {claim: ids}}, with the ids of each in order. Beside that, "ids" and
-- "tokens" may list them all, in step, by id and then by token.
-- A lease stands until a worker takes its jobs back, even if its time is up: until then nobody else has them.

-- Leases are locked in this order, and before their jobs.
create function claims_in(leased jsonb) returns table (claim bigint, ids bigint[])
language sql stable as $$
  select key::bigint, value::bigint[] from jsonb_each_text(leased -> 'claims') order by 1
$$;

create function standing_in(number bigint, ids bigint[]) returns bigint[]
language plpgsql as $$
declare
  leased bigint[] := (select jobs from leases where claim = number for update);
begin
  return array(select id from unnest(ids) id where is_in(leased, id));
end $$;

-- Those of a set of jobs whose leases still stand, and are now locked.
create function standing(leased jsonb) returns bigint[]
language sql as $$
  select array(select unnest(standing_in(claim, ids)) from claims_in(leased))
$$;

-- As standing, and strikes those jobs from their leases. Every outcome comes through here, and so counts once.
create function strike(leased jsonb) returns bigint[]
language plpgsql as $$
declare
  number bigint;
  ids bigint[];
  struck bigint[] := '{}';
begin
  for number, ids in select * from claims_in(leased) loop
    delete from leases where claim = number and jobs = ids;
    if not found then
      ids := standing_in(number, ids);
      delete from leases where claim = number and jobs = ids;
      update leases set jobs = array(select id from unnest(jobs) id where not is_in(ids, id)) where claim = number;
    end if;
    struck := struck || ids;
  end loop;
  return struck;
end $$;

-- The ids of all the jobs that are leased, in order. O(their number), so no worker calls it.
create function running_jobs() returns bigint[]
language sql stable set enable_seqscan = on as $$
  select array(select unnest(jobs) from leases order by 1)
$$;

-- Extends the leases of these claims by `term` ms, and returns those that still stood. Leases that a stopping worker
-- abandons are extended for the last time.
create function renew(claims bigint[], term float8, abandoning boolean, is_stuck boolean) returns bigint[]
language plpgsql as $$
declare
  deadline timestamptz := from_now(term);
  kept bigint[];
begin
  with renewed as (
    update leases set
      due_at = case when abandoning then least(due_at, deadline) else deadline + grace end,
      abandoned = abandoning, stuck = is_stuck
    where claim = any(claims) returning claim
  )
  select array_agg(claim) into kept from renewed;
  return kept;
end $$;

-- Stores what running jobs have reported. `leased.values` maps their ids to JSON text.
create function note_progress(leased jsonb) returns void
language plpgsql as $$
declare
  ids bigint[] := standing(leased);
  reported jsonb := leased -> 'values';
begin
  update jobs set progress = (reported ->> id::text)::json where id = any(ids);
end $$;

-- Those of these jobs that were cancelled while they ran.
create function cancelled_among(ids bigint[]) returns bigint[]
language plpgsql stable as $$
begin
  return array(select id from jobs where id = any(ids) and cancelled);
end $$;
