-- A row of finished holds jobs that ended together, and whose ids are in one block. So keeping and removing them costs
-- next to nothing, and a job is found among the few rows of its block.

create function block_of(id bigint) returns bigint
language sql immutable as $$
  select id >> 9 << 9
$$;

-- Those of these jobs that are on record as finished. It reads each of their blocks once.
create function finished_among(wanted bigint[])
returns table (id bigint, token bigint, name text, discarded boolean, result json, error json)
language sql stable as $$
  select job.id, job.token, coalesce(record.name, job.name), discarded, result, error
  from (select block_of(id) as block, array_agg(id order by id) as ids, max(id) as last from unnest(wanted) id group by 1) asked,
    lateral (select * from finished where first_id between block and last offset 0) record,
    lateral (select unnest(record.ids) as id, unnest(tokens) as token, unnest(names) as name) job
  where is_in(asked.ids, job.id)
$$;

-- When the `unique` value of a job that has succeeded is free again. Its caller gets a minute to fetch the result,
-- whatever the retention.
create function expiry(request jsonb, awaited boolean) returns timestamptz
language sql stable as $$
  select began() + milliseconds(greatest((request -> 'retention')::float8, case when awaited then 60000 end))
$$;

-- When a job with this `keep` leaves finished.
create function expiry(request jsonb, awaited boolean, keep float8) returns timestamptz
language sql stable as $$
  select greatest(expiry(request, awaited), began() + milliseconds(keep_of(keep, request)))
$$;
