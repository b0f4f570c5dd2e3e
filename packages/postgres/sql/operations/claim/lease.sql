-- Leases to a worker as many of these locked jobs as it may take, in order: `slots` jobs of any kind, and more for as
-- long as all may wait in its buffer.
create or replace function lease(picked tid[], slots integer, request jsonb) returns leased
language plpgsql as $$
declare
  most_bytes constant integer := 16 * 1024 * 1024;
  quick text[] := request ->> 'quick';
  rated text[];
  all_fit boolean;
  gated boolean;
begin
  if coalesce(cardinality(picked), 0) = 0 then
    return null;
  end if;
  select
    sum(payload_bytes) <= most_bytes and (count(*) <= slots or bool_and(may_prefetch(name, parent, coalescing, quick))),
    bool_or(line is not null or coalescing)
  into all_fit, gated from jobs where ctid = any(picked);
  if gated and cardinality(picked) > slots then
    -- A rate counts a job as it is claimed, so that must be when it starts.
    select array_agg(name) into rated from limits where rate_limit is not null;
  end if;

  if not all_fit or rated is not null then
    picked := array(
      select place from (
        select place, number, sum(payload_bytes) over in_order as bytes,
          bool_and(may_prefetch(name, parent, coalescing, quick) and (use_limits && rated) is not true) over in_order as may_wait
        from unnest(picked) with ordinality given (place, number) join jobs on ctid = place
        window in_order as (order by number)
      ) job
      where (number <= slots or may_wait) and bytes <= most_bytes
    );
  end if;
  return case when gated then lease_gated(picked, request) else lease_jobs(picked, request) end;
end $$;

-- `quick` lists the names that have proved quick, or is null for all of them. A job that a handler waits for could be
-- waiting behind that handler, and a coalescing one must take new payloads until it starts.
create or replace function may_prefetch(name text, parent bigint, coalescing boolean, quick text[]) returns boolean
language sql immutable as $$
  select parent is null and not coalescing and (quick is null or name = any(quick))
$$;

-- Leases locked jobs to a worker, in the order given.
create or replace function lease_jobs(picked tid[], request jsonb) returns leased
language plpgsql as $$
declare
  claimant text := request ->> 'worker';
  claim_round bigint := request -> 'round';
  deadline timestamptz := from_now(request -> 'term');
  -- In step, and sorted for binary search: a join on ctid would ask for the table's size once for each row.
  places tid[];
  tokens bigint[];
  waits jsonb;
  result leased;
begin
  select array_agg(place), array_agg(token) into places, tokens
  from (
    select * from (select place, nextval('tokens') as token from unnest(picked) place offset 0) drawn order by place
  ) sorted;
  if request ? 'waits' then
    select jsonb_object_agg(id, round(1000 * date_part('epoch', clock_timestamp() - coalesce(since, added_at)))) into waits
    from jobs where ctid = any(places);
  end if;
  with taken as (
    update jobs set
      state = 'running', token = tokens[width_bucket(ctid, places)], worker = claimant, round = claim_round,
      due_at = deadline, since = now(), lacks = null
    where ctid = any(places)
    -- Written by hand, since to_json takes as long as the update. Names are stored escaped, and concat drops nulls.
    returning token, id, concat(
      '{"id":', id, ',"token":', token, ',"composition":', composition, ',"name":"', name, '"',
      ',"payload":' || payload::text,
      ',"details":' || details::text,
      case when failures > 0 then ',"failures":' || failures end,
      case when lapses > 0 then concat(
        ',"lapses":', lapses, ',"crashes":', crashes, ',"maxCrashes":', max_crashes, ',"turnsOutlived":', turns_outlived
      ) end,
      case when awaited then ',"awaited":true' end,
      case when turn is not null then case when hold_on_failure then ',"keyed":true,"hold":true' else ',"keyed":true' end end,
      ',"limitKeys":["' || array_to_string(use_keys, '","') || '"]',
      case when waits is not null then ',"waited":' || (waits ->> id::text) end,
      '}'
    ) as job
  )
  select string_agg(job, ','), array_agg(id) into result.claimed, result.ids from (select * from taken order by token) in_order;
  return result;
end $$;

-- One step of a claim, and then another.
create or replace function combined(first leased, second leased) returns leased
language plpgsql immutable as $$
begin
  return row(
    coalesce(first.claimed || ',' || second.claimed, first.claimed, second.claimed),
    first.ids || second.ids, first.lines || second.lines, first.keys || second.keys, first.again or second.again
  );
end $$;
