-- Whoever changes holds, limits or waiting jobs takes this lock first, before any row lock, and keeps it until commit.
create or replace function lock_holds() returns void
language sql as $$
  select pg_advisory_xact_lock(x'64737071'::bigint << 32 | 'holds'::regclass::oid::bigint)
$$;

-- Takes that lock if it is free. This never waits, so it is safe after row locks too.
create or replace function try_lock_holds() returns boolean
language sql as $$
  select pg_try_advisory_xact_lock(x'64737071'::bigint << 32 | 'holds'::regclass::oid::bigint)
$$;

-- The rows that stand for a job in holds; none if it has no turn.
create or replace function holds_of(job bigint, turn bigint, owns bigint[], shares bigint[]) returns setof holds
language sql immutable as $$
  select unnest(owns), turn, job, true where turn is not null
  union all
  select unnest(shares), turn, job, false where turn is not null
$$;

-- For each of a job's resources, the nearest earlier job that conflicts with it. O(log n) a resource. Looking from
-- the back of the line avoids the dead rows at its front.
create or replace function blockers(own_turn bigint, owns bigint[], shares bigint[]) returns setof bigint
language sql stable as $$
  select ahead.job from (select unnest(owns || shares) as resource) own, lateral (
    select job from holds where resource = own.resource and exclusive and turn < own_turn order by turn desc limit 1
  ) ahead
  union all
  select ahead.job from (select unnest(owns) as resource where shares is not null) own, lateral (
    select job from holds where resource = own.resource and not exclusive and turn < own_turn order by turn desc limit 1
  ) ahead
$$;

-- For each of a job's resources, the first owner and the first sharer that it waits for.
create or replace function first_blockers(own_turn bigint, owns bigint[], shares bigint[]) returns setof bigint
language sql stable as $$
  select ahead.job
  from (select unnest(owns || shares), true union all select unnest(owns), false) own (resource, exclusive), lateral (
    select job from holds where resource = own.resource and exclusive = own.exclusive and turn < own_turn
    order by turn limit 1
  ) ahead
$$;
