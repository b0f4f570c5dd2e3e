-- Lets jobs that keep their place in line be claimed again, and returns them. The caller has lock_holds() if any has keys.
create or replace function requeue(ids bigint[]) returns bigint[]
language plpgsql as $$
declare
  lines bigint[];
begin
  with requeued as (
    update jobs set
      state = case
        -- One that ran in a batch may still stand behind others of that batch.
        when turn is not null and exists (select from blockers(turn, owns, shares) offset 0) then 'blocked'
        -- One that is handed back has just left room in its limits.
        else first_state(false, line is not null and worker is null)
      end,
      since = least(due_at, now()), worker = null, due_at = null, prime_suspect = false
    where id = any(ids)
    returning state, line
  )
  select array_agg(distinct line) into lines from requeued where state = 'limited';
  perform check_later('lines', lines);
  return ids;
end $$;

-- Takes back jobs that their worker did not run to the end, counting nothing against them, and returns them.
create or replace function hand_back(ids bigint[], tokens bigint[]) returns bigint[]
language plpgsql as $$
begin
  return requeue(array(
    select id from jobs
    where id = any(ids) and token = token_for(id, ids, tokens) and worker is not null and not cancelled
    for update
  ));
end $$;

-- Hands back what a worker claimed between two rounds, in exchanges whose replies it never got.
-- The caller has lock_holds().
create or replace function hand_back_unheard(claimant text, answered bigint, this_round bigint) returns bigint[]
language plpgsql as $$
declare
  ids bigint[] := array(
    select id from jobs
    where state = 'running' and worker = claimant and round > answered and round < this_round and not cancelled
    for update
  );
begin
  perform give_back_later(ids);
  return requeue(ids);
end $$;
