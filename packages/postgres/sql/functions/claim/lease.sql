-- Takes the jobs that start out of their lines, and leases them to a worker in one row. Their tokens give their order.
create function lease(decided decision, asked demand, out claim bigint, out jobs text, out steps jsonb)
language plpgsql as $$
declare
  ids bigint[];
  tokens bigint[];
  longest_stall interval;
  stepping bigint[];
begin
  with left_line as (
    delete from lines where ctid = any(decided.places)
  ), drawn as materialized (
    select array_agg(id) as ids, array_agg(token) as tokens, min(token) as first
    from (select * from (select id, nextval('tokens') as token from unnest(decided.jobs) id offset 0) in_turn order by id) by_id
  ), leased as (
    insert into leases (claim, round, claimed_at, due_at, worker, jobs)
    select first, asked.round, began(), from_now(asked.term), asked.worker, drawn.ids from drawn
  )
  select drawn.ids, drawn.tokens, first into ids, tokens, claim from drawn;

  -- One scan for them all takes a third of the time of a probe for each.
  select max(stall), array_agg(id) filter (where step_count > 0), string_agg(
    -- Written by hand, since to_json would take longer than all the rest. Names are stored escaped, and concat drops nulls.
    concat(
      '{"id":', id, ',"token":', tokens[position_in((select ids), id)], ',"composition":', composition, ',"name":"', name,
      '","runAt":', floor(1000 * date_part('epoch', coalesce(run_at, added_at)) + 0.0005)::bigint,
      ',"payload":' || payload::text,
      ',"details":' || details::text,
      case when failures > 0 then ',"failures":' || failures end,
      case when lapses > 0 then concat(
        ',"lapses":', lapses, ',"crashes":', crashes, ',"maxCrashes":', max_crashes, ',"turnsOutlived":', turns_outlived
      ) end,
      case when start_by is not null then ',"startWithin":' || -ms_since(start_by) end,
      case when keep is not null then ',"keep":' || keep end,
      case when (select apply_at from changes order by apply_at limit 1) is not null and is_cancelling(id)
        then ',"cancelling":true' end,
      case when step_count > 0 then ',"hasSteps":true' end,
      case when awaited then ',"awaited":true' end,
      case when turn is not null then case when hold_on_failure then ',"keyed":true,"hold":true' else ',"keyed":true' end end,
      case when asked.waits then ',"waited":' || round(ms_since(coalesce(since, added_at))) end,
      '}'
    ), ','
  ) into longest_stall, stepping, jobs from jobs where id = any(ids);

  if stepping is not null then
    steps := steps_for_claim(stepping);
  end if;
  if longest_stall is not null then
    perform allow_stall(array[asked.worker], longest_stall);
  end if;
end $$;
