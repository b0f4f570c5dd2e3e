-- The keys and paths that the most jobs wait for. One pass over the jobs draws a sample of those that may be waiting,
-- and only the sample is grouped. So the counts are exact up to its size, and estimates beyond.
create or replace function key_lines(request jsonb) returns json
language plpgsql stable set enable_seqscan = on set enable_nestloop = off set work_mem = '64MB' as $$
declare
  sample_size constant integer := 20000;
begin
  return (
    with sample as materialized (
      select hashint8(id) as draw, place_in_line(turn, arrival, id) as place, owns, shares from jobs
      where state in ('new', 'blocked') order by 1 limit sample_size
    ), scale as (
      select sample_factor(sample_size, count(*), max(draw)) as factor from sample
    ), wanted as materialized (
      -- The slices bound the work on jobs that name thousands of keys.
      select unnest(owns[:32]) as resource, true as owned, place from sample
      union all
      select unnest(shares[:32]), false, place from sample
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
      'waiting', round(waiting * factor),
      'estimated', factor > 1
    )), '[]')
    from (
      select resource, count(*) as waiting, (select factor from scale) from wanted join fronts using (resource)
      where place > first_owner or owned and place > first_sharer
      group by resource order by 2 desc, min(place) limit (request -> 'limit')::integer
    ) longest
  );
end $$;
