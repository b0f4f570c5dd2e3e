-- For how many ms a job is kept: its own `keep`, or else that of the process which ends it.
create function keep_of(keep float8, request jsonb) returns float8
language sql immutable as $$
  select coalesce(keep, (request -> 'keep')::float8)
$$;

-- Copies those of these jobs that have a keep, just before they end. `succeeded` is their worker's report, or null if
-- they are discarded.
create function keep_jobs(ending bigint[], succeeded jsonb, request jsonb) returns void
language plpgsql as $$
declare
  ids bigint[] := succeeded ->> 'ids';
  starts float8[] := succeeded ->> 'starts';
  ends float8[] := succeeded ->> 'ends';
  results jsonb := succeeded -> 'results';
  claimant text := case when succeeded is not null then request ->> 'worker' end;
  moment timestamptz := began();
begin
  insert into kept (
    id, composition, value_hash, priority, keep, added_at, started_at, ended_at, expires_at, failures, crashes, discarded,
    name, route, locality, on_failure, worker, owns, shares, use_gates, details, payload, progress, result, error, history
  )
  select
    id, composition, value_hash, priority, keep_of(keep, request), added_at,
    moment - milliseconds(starts[position_in((select ids), id)]),
    moment - milliseconds(coalesce(ends[position_in((select ids), id)], 0)),
    moment + milliseconds(keep_of(keep, request)), failures, crashes, succeeded is null,
    name, route, locality, on_failure, claimant, owns, shares, use_gates, details,
    case when coalescing then latest_payload(once, id) else payload end, progress,
    (results ->> id::text)::json, case when succeeded is null then error end, history
  from jobs where id = any(ending) and not cancelled and keep_of(keep, request) > 0 for update;
end $$;

-- A page of the ids of the kept jobs that match a filter. A page by key, value or composition reads little else.
create function find_kept(filter jsonb) returns bigint[]
language plpgsql stable set enable_bitmapscan = on as $$
declare
  page constant text := '(select id from kept where %s and discarded = $1 and id > $2 and %s order by %s limit $3)';
  fields text := fields_match(filter - 'key');
  key bigint[] := filter ->> 'key';
  ids bigint[];
begin
  execute format('select array(select id from (%s) found order by id limit $3)', case
    when key is null then format(page, fields, 'true', 'id')
    else format(page, fields, 'owns is not null and owns[1] = $4[1]', 'id')
      || ' union ' || format(page, fields, 'cardinality(owns) > 1 and owns[2:] && $4', 'id + 0')
  end) into ids using filter ->> 'state' = 'discarded', (filter -> 'after')::bigint, (filter -> 'limit')::bigint, key;
  return ids;
end $$;
