/**
 * A row for each way in which the tables disagree. It is one statement, so it holds at any moment, workers or not.
 * `§` stands for the schema.
 */
export const BROKEN_INVARIANTS = `
  with leased as materialized (select unnest(jobs) as id from §.leases),
  placed as materialized (
    select jobs.*, coalesce(rows, 0) as rows, coalesce(leases, 0) as leases, waits is not null as comes_after,
      owns is not null and (leases > 0 or holding) is true as holds
    from §.jobs
    left join (select job as id, count(*) as rows, bool_or(wants_key is null) as holding from §.lines group by 1) l using (id)
    left join (select id, count(*) as leases from leased group by 1) r using (id)
    left join (select job as id, count(*) as waits from §.dependencies group by 1) d using (id)
  ), places as materialized (
    select id, turn, holds, unnest(owns) as key, true as exclusive from placed where turn is not null
    union all select id, turn, holds, unnest(shares), false from placed where turn is not null
  ), held as (
    select key, count(*) filter (where exclusive) as owners, count(*) filter (where not exclusive) as sharers
    from places where holds group by key
  ), blocked as (
    select id from (
      select id, row_number() over earlier > 1 and exclusive or bool_or(exclusive) over earlier as behind, key, exclusive
      from places window earlier as (partition by key order by turn, id rows between unbounded preceding and 1 preceding)
    ) place left join held using (key)
    where behind or owners > 0 or exclusive and sharers > 0
    union select unnest(jobs) from §.notes where kind = 'unblocked'
  ), used as (
    select gate, sum(amount::numeric) as used from placed, unnest(use_gates, use_amounts) use (gate, amount)
    where leases > 0 group by gate
  )
  select 'in two places' as fault, id from placed
  where rows + leases + (failed_at is not null)::integer + (due_at is not null or comes_after)::integer > 1
  union all
  select 'waits for nothing', id from placed
  where rows + leases = 0 and failed_at is null and due_at is null and not comes_after and id not in (table blocked)
  union all
  select 'has a row, and is no job', id from (
    select job as id from §.lines union all table leased union all select job from §.dependencies
    union all select job from §.reservations except select id from placed
  ) strays
  union all
  select 'is wrong in key_lines', id from (
    (select id, turn, key, exclusive from places except select job, turn, key, exclusive from §.key_lines)
    union all (select job, turn, key, exclusive from §.key_lines except select id, turn, key, exclusive from places)
  ) differences
  union all
  select 'is wrong in held_keys', key from (
    (table held except select key, owners, sharers from §.held_keys)
    union all (select key, owners, sharers from §.held_keys except table held)
  ) differences
  union all
  select 'has no deadline', id from placed
  where wait_timeout is not null and start_by is null and due_at is null and not comes_after and rows > 0
  union all
  select 'sleeps through a wait', id from placed
  where resuming and due_at > (
    select min(ends_at) + step_count * interval '1 ms' from §.steps where job = id and number is null
  )
  union all
  select 'has steps that no claim would bring', job from §.steps join placed on id = job where step_count = 0
  union all
  select 'has lost its payload', id from placed
  where coalescing and not cancelled and (once, id) not in (select once, job from §.once_values)
  union all
  select 'shares its coalescing value', max(id) from placed
  where coalescing and not sealed and not cancelled and id not in (select job from §.changes where cancels)
  group by once having count(*) > 1
  union all
  select 'keeps a value for ever', job from (
    select job from §.once_values except select id from placed except select job from §.ended_values
  ) strays
  union all
  select 'is below its floor', job from §.key_lines join §.held_keys using (key) where exclusive and turn < floor
  union all
  select 'is miscounted in gates', gate from used full join §.gates using (gate)
  where coalesce(used.used, 0) <> coalesce(gates.used, 0)
  limit 10`;

/** Whatever a queue holds but its finished jobs. */
export const LEFT_OVER = `
  select 'jobs' as "table", id from §.jobs union all select 'lines', job from §.lines
  union all select 'leases', claim from §.leases union all select 'key_lines', job from §.key_lines
  union all select 'held_keys', key from §.held_keys union all select 'gates', gate from §.gates where used <> 0
  union all select 'reservations', job from §.reservations union all select 'dependencies', job from §.dependencies
  union all select 'changes', job from §.changes`;
