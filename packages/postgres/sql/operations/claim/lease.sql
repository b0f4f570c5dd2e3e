-- Cuts a run of picked jobs to what a worker may take: `slots` jobs of any kind, and more for as long as all may wait
-- in its buffer. A job that a handler waits for may not, as it could be waiting behind that handler.
create or replace function takeable(picked tid[], slots integer, request jsonb) returns tid[]
language plpgsql stable as $$
declare
  most_bytes constant integer := 16 * 1024 * 1024;
  largest_payload constant integer := 1024 * 1024;
  quick text[] := request ->> 'quick';
  all_fit boolean;
begin
  if cardinality(picked) <= least(slots, most_bytes / largest_payload) then
    return picked;
  end if;
  select sum(payload_bytes) <= most_bytes and bool_and(may_prefetch(name, parent, quick)) into all_fit
  from jobs where ctid = any(picked);
  if all_fit then
    return picked;
  end if;

  return array(
    select place from (
      select place, number, sum(payload_bytes) over in_order as bytes,
        bool_and(may_prefetch(name, parent, quick)) over in_order as may_wait
      from unnest(picked) with ordinality given (place, number) join jobs on ctid = place
      window in_order as (order by number)
    ) job
    where (number <= slots or may_wait) and bytes <= most_bytes
  );
end $$;

-- `quick` lists the names that have proved quick, or is null for all of them.
create or replace function may_prefetch(name text, parent bigint, quick text[]) returns boolean
language sql immutable as $$
  select parent is null and (quick is null or name = any(quick))
$$;

-- Leases locked jobs to a worker. `claimed` is their JSON objects in the order given, with commas between.
create or replace function lease_jobs(picked tid[], request jsonb, out claimed text, out ids bigint[])
language plpgsql as $$
declare
  claimant text := request ->> 'worker';
  claim_round bigint := request -> 'round';
  deadline timestamptz := from_now(request -> 'term');
begin
  with leased as (
    update jobs set
      state = 'running', token = nextval('tokens'), worker = claimant, round = claim_round, due_at = deadline
    from unnest(picked) with ordinality given (place, number)
    where ctid = place
    -- Written by hand, since to_json takes as long as the update. Names are stored escaped, and concat drops nulls.
    returning number, id, concat(
      '{"id":', id, ',"token":', token, ',"composition":', composition, ',"name":"', name, '"',
      ',"payload":' || payload::text,
      ',"details":' || details::text,
      case when failures > 0 then ',"failures":' || failures end,
      case when lapses > 0 then concat(
        ',"lapses":', lapses, ',"crashes":', crashes, ',"maxCrashes":', max_crashes, ',"turnsOutlived":', turns_outlived
      ) end,
      case when awaited then ',"awaited":true' end,
      case when turn is not null then ',"keyed":true' end,
      '}'
    ) as job
  )
  select string_agg(job, ','), array_agg(id) into claimed, ids from (select * from leased order by number) in_order;
end $$;
