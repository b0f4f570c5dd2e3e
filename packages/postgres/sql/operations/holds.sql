-- Whoever changes holds takes this lock first, before any row lock, and keeps it until commit.
create or replace function lock_holds() returns void
language sql as $$
  select pg_advisory_xact_lock(x'64737071'::bigint << 32 | 'holds'::regclass::oid::bigint)
$$;

-- The rows that stand for a job in holds; none if it has no turn.
create or replace function holds_of(job bigint, turn bigint, owns bigint[], shares bigint[]) returns setof holds
language sql immutable as $$
  select unnest(owns), turn, job, true where turn is not null
  union all
  select unnest(shares), turn, job, false where turn is not null
$$;

-- The earlier jobs that conflict with a job. Asking whether there is one costs O(log n) a resource.
create or replace function blockers(own_turn bigint, owns bigint[], shares bigint[]) returns setof bigint
language sql stable as $$
  select job from holds where resource = any(owns || shares) and exclusive and turn < own_turn
  union all
  select job from holds where shares is not null and resource = any(owns) and not exclusive and turn < own_turn
$$;
