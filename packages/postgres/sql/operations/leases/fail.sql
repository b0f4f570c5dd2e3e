-- Marks jobs as failed for good, and returns the holds that they give up.
create or replace function give_up(ids bigint[], witness text) returns holds[]
language plpgsql as $$
declare
  released holds[] := array(
    select hold from jobs, holds_of(id, jobs.turn, owns, shares) hold where id = any(ids) and not hold_on_failure
  );
begin
  update jobs set
    state = 'failed', failed_at = now(), due_at = null, turn = case when hold_on_failure then turn end
  where id = any(ids);
  perform announce(json_build_object('failed', id, 'by', witness)) from unnest(ids) id;
  return released;
end $$;

-- Records attempts that threw, if their leases still stand. `leases.errors` maps ids to errors, and
-- `leases.delays` maps those with attempts left to their back-off. `spent` lists the others.
create or replace function fail(leases jsonb, witness text, out recorded integer, out released holds[], out spent bigint[])
language plpgsql as $$
declare
  ids bigint[] := leases ->> 'ids';
  tokens bigint[] := leases ->> 'tokens';
  errors jsonb := leases -> 'errors';
  delays jsonb := leases -> 'delays';
begin
  with ended as (
    update jobs set
      state = 'delayed', since = now(), due_at = from_now(delays -> id::text), error = (errors ->> id::text)::json,
      failures = failures + 1, lapses = 0, worker = null, prime_suspect = false
    where id = any(ids) and token = token_for(id, ids, tokens) and worker is not null and not cancelled
    returning id, due_at
  )
  select count(*), array_agg(id) filter (where due_at is null) into recorded, spent from ended;

  if spent is not null then
    released := give_up(spent, witness);
  end if;
  if recorded < cardinality(ids) then
    -- A worker that lost the first reply still learns of them.
    spent := array(
      select id from jobs where id = any(ids) and token = token_for(id, ids, tokens) and failed_at is not null
    );
  end if;
end $$;
