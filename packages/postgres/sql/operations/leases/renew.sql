-- A worker names a set of its leases as {"ids": "{…}", "tokens": "{…}"}: two arrays in step, sorted by id and then
-- by token. This finds a job's latest token among them, by binary search.
--
-- A lease stands until a sweep takes its job back, even if its time is up: until then nobody else has the job.
create or replace function token_for(id bigint, ids bigint[], tokens bigint[]) returns bigint
language sql immutable as $$
  select tokens[width_bucket(id, ids)]
$$;

-- Extends leases by `term` ms, and returns their tokens. Those that a stopping worker abandons are extended for the
-- last time.
create or replace function renew(leases jsonb, term jsonb, abandoning boolean) returns bigint[]
language plpgsql as $$
declare
  ids bigint[] := leases ->> 'ids';
  tokens bigint[] := leases ->> 'tokens';
  deadline timestamptz := from_now(term);
  kept bigint[];
begin
  with renewed as (
    update jobs set due_at = case when abandoning then least(due_at, deadline) else deadline end, abandoned = abandoning
    where id = any(ids) and token = token_for(id, ids, tokens) and worker is not null
    returning token
  )
  select array_agg(token) into kept from renewed;
  return kept;
end $$;

-- The tokens of those of these jobs that were cancelled while they ran.
create or replace function cancelled_among(leases jsonb) returns bigint[]
language plpgsql stable as $$
begin
  return array(select token from jobs where id = any((leases ->> 'ids')::bigint[]) and cancelled);
end $$;

-- Ends every lease, for an embedded database whose last process is gone.
create or replace function expire_leases(request jsonb) returns json
language sql as $$
  update jobs set due_at = least(due_at, now()) where state = 'running';
  select null::json
$$;
