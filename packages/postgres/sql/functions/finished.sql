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
  select job.id, job.token, coalesce(kept.name, job.name), discarded, result, error
  from (select block_of(id) as block, array_agg(id order by id) as ids, max(id) as last from unnest(wanted) id group by 1) asked,
    lateral (select * from finished where first_id between block and last offset 0) kept,
    lateral (select unnest(kept.ids) as id, unnest(tokens) as token, unnest(names) as name) job
  where is_in(asked.ids, job.id)
$$;

-- When a finished job is to be removed. Its caller gets a minute to fetch the result, whatever the retention.
create function expiry(retention jsonb, awaited boolean) returns timestamptz
language sql stable as $$
  select now() + greatest(retention::float8, case when awaited then 60000 end) * interval '1 millisecond'
$$;
