-- A limit's settings, in one row even if it is not set. A null is no bound. Nothing else looks a limit up.
create function limit_named(of_limit text)
returns table (is_set boolean, is_bounded boolean, concurrency float8, rate_limit float8, rate_interval interval)
language sql stable as $$
  select name is not null, concurrency is not null or bounds_a_key, concurrency, rate_limit, rate_interval
  from (select) given left join lateral (select * from limits where name = of_limit offset 0) named on true
$$;

-- A gate's counts and bounds, in one row even if it is not in use. Only then is `of_limit` evaluated.
create function gate_numbered(of_gate bigint, of_limit text)
returns table (
  name text, is_set boolean, used numeric, started numeric, closed_until timestamptz,
  concurrency float8, rate_limit float8, rate_interval interval
)
language sql stable as $$
  select name, is_set, used, started, closed_until, nullif(coalesce(own_concurrency, concurrency), 'infinity'),
    nullif(coalesce(own_rate_limit, rate_limit), 'infinity'), coalesce(own_rate_interval, rate_interval)
  from (
    select coalesce(limit_name, of_limit) as name, counted.*
    from (select) given left join lateral (select * from gates where gate = of_gate offset 0) counted on true offset 0
  ) gate, limit_named(name)
$$;

-- How much may start at a gate once `returned` is given back: `room` in all, and `most` for the first job. They differ at
-- a gate that is unused, where an amount above a lowered limit runs alone. In a back-off both are negative.
-- The unrated two are for a job that is resuming, which only a concurrency can hold back.
create function room_of(of_gate bigint, of_limit text, returned numeric, moment timestamptz)
returns table (
  limit_name text, room float8, most float8, unrated_room float8, unrated_most float8, rated boolean, closed boolean
)
language sql stable as $$
  select
    name,
    case when closed then -1 else greatest(least(concurrency - used, rate_limit - spent, 'infinity'), 0) end,
    case when closed then -1
      else greatest(least(concurrency - nullif(used, 0), rate_limit - nullif(spent, 0), 'infinity'), 0)
    end,
    case when closed then -1 else greatest(coalesce(concurrency - used, 'infinity'), 0) end,
    case when closed then -1 else greatest(coalesce(concurrency - nullif(used, 0), 'infinity'), 0) end,
    rate_limit is not null, closed
  from (
    select name, concurrency, rate_limit, closed_until > moment is true as closed,
      coalesce(used - returned, 0)::float8 as used,
      coalesce(case when rate_limit is not null then started - (
        select started_before from gate_starts where gate = of_gate and started_at > moment - rate_interval
        order by started_at, started_before limit 1
      ) end, 0)::float8 as spent
    from gate_numbered(of_gate, of_limit)
    offset 0
  ) usage
$$;

-- When a gate will have room for an amount, or null if that takes the end of a running job.
create function room_at(of_gate bigint, of_limit text, amount float8, moment timestamptz)
returns table (room_at timestamptz)
language sql stable as $$
  select case when used > 0 and amount > 0 and amount > concurrency - used::float8 then null else greatest(
    moment, closed_until,
    case when rate_limit is not null then rate_interval + (
      -- The last start that must leave the window first.
      select max(started_at) from (
        select started_at, started_before from gate_starts where gate = of_gate and started_at > moment - rate_interval
        order by started_at, started_before limit least(ceil(amount), 1000) + 1
      ) oldest
      where amount > greatest(rate_limit - (started - started_before)::float8, 0)
    ) end
  ) end
  from gate_numbered(of_gate, of_limit)
$$;
