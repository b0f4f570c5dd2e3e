-- The keys and paths that the most jobs wait for. `request.jobs` is how many are new or blocked. Past 20,000 it reads
-- only a sample of the table's pages, which measures long lines well. Short ones it does not, but those are cheap to count.
create or replace function key_lines(request jsonb) returns json
language plpgsql stable set enable_seqscan = on set enable_nestloop = off set work_mem = '64MB' as $$
declare
  share float8 := least(1, 20000 / (request -> 'jobs')::float8);
begin
  return (
    with sample as materialized (
      select place_in_line(turn, arrival, id) as place, turn is not null as joined, owns, shares
      from jobs tablesample system (100 * share) repeatable (0) where state in ('new', 'blocked')
    ), wanted as materialized (
      -- The slices bound the work on jobs that name thousands of keys.
      select unnest(owns[:32]) as resource, true as owned, place, joined from sample
      union all
      select unnest(shares[:32]), false, place, joined from sample
    ), fronts as materialized (
      select resource,
        coalesce(first_turn(resource, true), first_owner) as first_owner,
        coalesce(first_turn(resource, false), first_sharer) as first_sharer
      from (
        select resource, min(place) filter (where owned) as first_owner, min(place) filter (where not owned) as first_sharer
        from wanted group by resource order by count(*) desc limit 2000
      ) busiest
    )
    select coalesce(json_agg(json_build_object(
      'line', describe_line(resource, head_of_line(resource, true, 9223372036854775807)),
      'waiting', case when countable then count_waiting(resource, first_owner, first_sharer) else round(sampled / share) end,
      'estimated', share < 1 and not countable
    )), '[]')
    from (
      select resource, first_owner, first_sharer, count(*) as sampled, count(*) < 4000 and bool_and(joined) as countable
      from wanted join fronts using (resource)
      where place > first_owner or owned and place > first_sharer
      group by 1, 2, 3 order by 4 desc, min(place) limit (request -> 'limit')::integer
    ) longest
  );
end $$;

create or replace function count_waiting(wanted bigint, first_owner bigint, first_sharer bigint) returns bigint
language sql stable set enable_seqscan = off as $$
  select count(*) from holds where resource = wanted and (turn > first_owner or exclusive and turn > first_sharer)
$$;
