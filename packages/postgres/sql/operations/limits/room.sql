-- How much may start on a limit's key now: `room` in all, and `most` for the first job. They differ on a key that is
-- unused, where an amount above a lowered limit runs alone. In a back-off both are negative.
create or replace function room_of(of_key bigint, of_limit text, moment timestamptz)
returns table (room float8, most float8)
language sql stable as $$
  select
    case when closed then -1 else greatest(least(concurrency - used, rate_limit - spent, 'infinity'), 0) end,
    case when closed then -1 else greatest(least(concurrency - nullif(used, 0), rate_limit - nullif(spent, 0), 'infinity'), 0) end
  from (
    select concurrency, rate_limit, closed_until > moment as closed, coalesce(used, 0)::float8 as used,
      coalesce(case when rate_limit is not null then started - (
        select started_before from limit_starts where key = of_key and started_at > moment - rate_interval
        order by started_at, started_before limit 1
      ) end, 0)::float8 as spent
    from (select) given
    left join lateral (select * from limits where name = of_limit offset 0) named on true
    left join lateral (select * from limit_keys where key = of_key offset 0) counted on true
    offset 0
  ) usage
$$;

-- The first jobs that wait for room on a key.
create or replace function lacking(of_key bigint, most integer)
returns table (place tid, line bigint, rank float8, composition bigint, id bigint, limit_name text, amount float8)
language sql stable as $$
  select ctid, line, -priority, composition, id,
    use_limits[array_position(use_keys, lacks)], use_amounts[array_position(use_keys, lacks)]
  from jobs where lacks = of_key order by -priority, composition, id limit most
$$;

-- For each of these jobs, were they to start in this order: the first of its keys that has no room for it, or null.
-- A job that finds no room on a key holds up the later ones there, so small amounts cannot starve a large one.
create or replace function find_lacks(candidates tid[]) returns bigint[]
language plpgsql stable as $$
declare
  moment timestamptz := clock_timestamp();
  -- In step, by key. The last three place the first job that waits for the key, if there is no room for it.
  keys bigint[];
  rooms float8[];
  mosts float8[];
  ranks float8[];
  compositions bigint[];
  ids bigint[];
  places tid[];
  numbers integer[];
  job record;
  at integer;
  answers bigint[] := array_fill(null::bigint, array[cardinality(candidates)]);
begin
  select
    array_agg(key), array_agg(room), array_agg(most), array_agg(coalesce(waiter.rank, 'infinity')),
    array_agg(coalesce(waiter.composition, 0)), array_agg(coalesce(waiter.id, 0))
  into keys, rooms, mosts, ranks, compositions, ids
  from (
    select distinct unnest(use_keys) as key, unnest(use_limits) as limit_name from jobs where ctid = any(candidates) order by 1
  ) used
  cross join room_of(key, limit_name, moment)
  left join lateral (select * from lacking(key, 1) where amount > most offset 0) waiter on true;

  select array_agg(place), array_agg(number) into places, numbers
  from (select * from unnest(candidates) with ordinality given (place, number) order by place) sorted;
  <<each_job>>
  for job in
    select numbers[width_bucket(ctid, places)] as number, -priority as rank, composition, id, use_keys, use_amounts
    from jobs where ctid = any(places) and use_keys is not null order by 1
  loop
    for use in 1..cardinality(job.use_keys) loop
      at := width_bucket(job.use_keys[use], keys);
      if job.use_amounts[use] > mosts[at] or ranks[at] < job.rank
        or ranks[at] = job.rank and (compositions[at], ids[at]) < (job.composition, job.id)
      then
        answers[job.number] := keys[at];
        mosts[at] := case when job.use_amounts[use] > mosts[at] then -1 else mosts[at] end;
        continue each_job;
      end if;
    end loop;
    for use in 1..cardinality(job.use_keys) loop
      at := width_bucket(job.use_keys[use], keys);
      rooms[at] := rooms[at] - job.use_amounts[use];
      mosts[at] := rooms[at];
    end loop;
  end loop;
  return answers;
end $$;
