-- Locks up to `wanted` jobs of the highest priority behind these heads, one from each composition in turn, and returns
-- their rows in order.
--
-- `request.fair` says where the worker's round stands: `after` is the composition that it served last, and `until` was
-- the youngest when the round began. Later ones wait for the next round, or a stream of them would never let it end.
create or replace function pick_fair(heads route_head[], wanted integer, fair jsonb, out picked tid[], out round jsonb)
language plpgsql as $$
declare
  lowest constant bigint := -9007199254740992;
  served bigint := coalesce((fair -> 'after')::bigint, lowest);
  youngest bigint := coalesce((fair -> 'until')::bigint, lowest);
  reach integer;
  turns route_head[];
  whole boolean;
begin
  heads := array(select head from unnest(heads) head order by rank fetch first 1 row with ties);
  reach := wanted / cardinality(heads) + 2;
  for attempt in 1..2 loop
    if served >= youngest then
      served := lowest;
      select max(job.composition) into youngest from unnest(heads) head, lateral (
        select composition from jobs where state = 'ready' and name = head.name and route = head.route and -priority = head.rank
        order by composition desc limit 1
      ) job;
    end if;

    -- Each route gives its next few compositions. Beyond the last of a route that may have more, the order is unknown.
    with recursive walk as (
      select name, route, rank, greatest(served, composition - 1) as composition, 0 as steps from unnest(heads)
      union all
      select name, route, rank, further.composition, steps + 1 from walk, lateral (
        select composition from jobs
        where state = 'ready' and name = walk.name and route = walk.route and -priority = walk.rank
          and composition > walk.composition and composition <= youngest
        order by composition limit 1
      ) further
      where steps < reach
    ), known as (
      select min(composition) as up_to from walk where steps = reach
    )
    select array_agg(row(name, route, rank, composition, null)::route_head), bool_and(up_to is null) into turns, whole
    from (
      select * from walk, known where steps > 0 and composition <= coalesce(up_to, youngest)
      order by composition fetch first (wanted) rows with ties
    ) next_turns;
    exit when turns is not null;
    served := youngest;
  end loop;
  -- Only when every composition is among them may one have several turns.
  whole := whole and served = lowest and not exists (
    select from unnest(heads) head, ready_from(head.name, head.route, head.rank, youngest + 1, 1) job where job.rank = head.rank
  );

  select array_agg(place), (array_agg(composition))[count(*)] into picked, served from (
    select place, turn.composition from unnest(turns) turn, lateral (
      select ctid as place, id from jobs
      where state = 'ready' and name = turn.name and route = turn.route and -priority = turn.rank
        -- With an equality, the primary key would seem to give this order too.
        and composition between turn.composition and turn.composition
      order by composition, id limit case when whole then (wanted - 1) / cardinality(turns) + 1 else 1 end for update skip locked
    ) job
    order by row_number() over (partition by turn.composition order by id), turn.composition limit wanted
  ) in_turn;
  picked := coalesce(picked, '{}');
  round := jsonb_strip_nulls(jsonb_build_object(
    'after', coalesce(served, (select max(composition) from unnest(turns))), 'until', youngest
  ));
end $$;

-- Leases up to `wanted` jobs in turn. A round may end, or a priority run out, before that many are found.
create or replace function claim_fair(
  heads route_head[], wanted integer, slots integer, request jsonb, out took leased, out round jsonb
) language plpgsql as $$
declare
  step record;
  taken integer := 0;
begin
  round := request -> 'fair';
  for pass in 1..3 loop
    step := pick_fair(heads, wanted - taken, round);
    round := step.round;
    took := combined(took, lease(step.picked, slots - taken, request));
    taken := coalesce(cardinality(took.ids), 0);
    exit when taken >= slots;
    heads := advance_heads(heads);
    exit when cardinality(heads) = 0;
  end loop;
  took.again := took.again or taken > 0 and cardinality(heads) > 0;
end $$;
