-- Takes the jobs that start out of their lines, and leases them to a worker in one row.
create function lease(decided decision, asked demand, out claim bigint, out jobs text)
language plpgsql as $$
declare
  longest_stall interval;
begin
  with left_line as (
    delete from lines where ctid = any(decided.places)
  ), claimed as materialized (
    select drawn.token, stall,
      -- Written by hand, since to_json would take longer than all the rest. Names are stored escaped, and concat drops nulls.
      concat(
        '{"id":', id, ',"token":', drawn.token, ',"composition":', composition, ',"name":"', name, '"',
        ',"payload":' || payload::text,
        ',"details":' || details::text,
        case when failures > 0 then ',"failures":' || failures end,
        case when lapses > 0 then concat(
          ',"lapses":', lapses, ',"crashes":', crashes, ',"maxCrashes":', max_crashes, ',"turnsOutlived":', turns_outlived
        ) end,
        case when awaited then ',"awaited":true' end,
        case when turn is not null then case when hold_on_failure then ',"keyed":true,"hold":true' else ',"keyed":true' end end,
        case when asked.waits then ',"waited":' || round(ms_since(coalesce(since, added_at))) end,
        '}'
      ) as job
    from (select wanted, nextval('tokens') as token from unnest(decided.jobs) wanted) drawn,
      lateral (select * from jobs where id = wanted offset 0) stored
  ), leased as (
    insert into leases (claim, round, claimed_at, due_at, worker, jobs)
    select min(token), asked.round, now(), from_now(asked.term), asked.worker, array(select unnest(decided.jobs) order by 1)
    from claimed
  )
  select min(token), string_agg(job, ','), max(stall) into claim, jobs, longest_stall from claimed;

  if longest_stall is not null then
    perform allow_stall(array[asked.worker], longest_stall);
  end if;
end $$;
