-- A worker names a set of its leases as {"ids": "{…}", "tokens": "{…}"}: two arrays in step, sorted by id and then
-- by token. This finds a job's latest token among them, by binary search.
create or replace function token_for(id bigint, ids bigint[], tokens bigint[]) returns bigint
language sql immutable as $$
  select tokens[width_bucket(id, ids)]
$$;

-- Extends leases that have not expired, and returns their tokens.
create or replace function renew(leases jsonb, lease jsonb) returns json
language plpgsql as $$
declare
  ids bigint[] := leases ->> 'ids';
  tokens bigint[] := leases ->> 'tokens';
  kept json;
begin
  with renewed as (
    update jobs set due_at = from_now(lease)
    where id = any(ids) and token = token_for(id, ids, tokens) and worker is not null and due_at > clock_timestamp()
    returning token
  )
  select json_agg(token) into kept from renewed;
  return kept;
end $$;

-- Makes jobs that their worker never started ready again, and returns them.
create or replace function hand_back(ids bigint[], tokens bigint[]) returns bigint[]
language plpgsql as $$
declare
  readied bigint[];
begin
  with returned as (
    update jobs set state = 'ready', worker = null, due_at = null, alone = false
    where id = any(ids) and token = token_for(id, ids, tokens) and worker is not null
    returning id
  )
  select array_agg(id) into readied from returned;
  return readied;
end $$;

-- Hands back what a worker claimed between two rounds, in exchanges whose replies it never got.
create or replace function hand_back_unheard(claimant text, answered bigint, this_round bigint) returns bigint[]
language sql as $$
  select hand_back(array_agg(id order by id), array_agg(token order by id)) from jobs
  where state = 'running' and worker = claimant and round > answered and round < this_round
$$;

-- Notes whether a job is the only one running in its process, and so to blame if its lease expires.
create or replace function set_alone(request jsonb) returns boolean
language plpgsql as $$
begin
  update jobs set alone = (request -> 'alone')::boolean
  where id = (request -> 'id')::bigint and token = (request -> 'token')::bigint and worker is not null;
  return found;
end $$;

-- Those of these leases whose outcome is not on record. An outcome that was sent twice, because the first reply
-- was lost, is on record.
create or replace function unrecorded(leases jsonb) returns bigint[]
language sql stable as $$
  select array(
    select unnest((leases ->> 'tokens')::bigint[])
    except select unnest(tokens) from finished
    where span && (select int8range(min(id), max(id), '[]') from unnest((leases ->> 'ids')::bigint[]) id)
    except select token from jobs where id = any((leases ->> 'ids')::bigint[]) and worker is null
  )
$$;
