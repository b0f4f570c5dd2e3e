-- An error's message. PostgreSQL cannot read JSON that holds a NUL or half a surrogate pair, so those become U+FFFD.
create function message_of(error json) returns text
language sql immutable as $$
  select case
    when strpos(error::text, '\u') = 0 then error
    else regexp_replace(replace(error::text, '\\', '\u005c'), '\\u(0000|d[89a-f]..)', '\\ufffd', 'g')::json
  end ->> 'message'
$$;

-- The one job filter, but for its state, as a condition on jobs or on kept. It names only what was asked for, so a pass
-- over a million jobs tests nothing else.
create function fields_match(filter jsonb) returns text
language sql stable as $$
  select concat_ws(
    ' and ',
    'true',
    'id = any(' || quote_literal(filter ->> 'ids') || ')',
    'name = ' || quote_literal(filter ->> 'name'),
    'composition = ' || (filter -> 'composition')::bigint,
    'owns && ' || quote_literal(filter ->> 'key'),
    '(owns || shares) && ' || quote_literal(filter ->> 'path'),
    'value_hash = ' || quote_literal(value_hash_of(filter ->> 'unique', null)),
    'value_hash = ' || quote_literal(value_hash_of(null, filter ->> 'coalesce')),
    'use_gates @> ' || quote_literal((read_uses((filter -> 'uses')::json)).gates),
    'error is not null and strpos(message_of(error), ' || quote_literal(filter ->> 'error') || ') > 0'
  )
$$;

-- The whole filter, as a condition on jobs. In the statement that it goes into, $1 is running_jobs().
create function condition_for(filter jsonb) returns text
language sql stable as $$
  select concat_ws(
    ' and ',
    'not cancelled',
    fields_match(filter),
    case filter ->> 'state'
      when 'failed' then 'failed_at is not null'
      when 'running' then 'id = any($1)'
      when 'delayed' then 'due_at is not null'
      -- The other states may be most of the table, and no index has them in id order.
      else 'state_of(jobs, $1) = ' || quote_literal(filter ->> 'state')
    end
  )
$$;

-- The ids of the ready jobs, in order: those that a key or a gate may yet hold back, or else the others.
create function ready_ids(of_name text, gated boolean) returns bigint[]
language sql stable set enable_seqscan = on set work_mem = '64MB' as $$
  select array(
    select job from lines
    where line = 0 and (of_name is null or name = of_name) and (wants_key is not null or use_gates is not null) = gated
    order by job
  )
$$;

-- As condition_for, for a pass over the whole table. To tell queued from blocked, it reads the ready jobs once, which is
-- ten times as fast as a probe for each job.
create function pass_condition_for(filter jsonb) returns text
language sql stable as $$
  select case
    when filter ?| '{ids,unique,coalesce}' or filter ->> 'state' in ('queued', 'blocked') is not true then condition_for(filter)
    else format(
      '%s and failed_at is null and due_at is null and not is_in($1, id) and %L = (
        is_in((select ready_ids(%3$L, false)), id) or is_in((select ready_ids(%3$L, true)), id) and is_queued(jobs)
      )',
      condition_for(filter - 'state'), filter ->> 'state' = 'queued', filter ->> 'name'
    )
  end
$$;

-- A page of the jobs that match a filter, in id order. It reads on from `after`, and makes ready for a long pass only if
-- the nearest jobs do not fill the page.
create function list_jobs(request jsonb) returns json
language plpgsql stable as $$
declare
  page constant text := 'select array(select id from jobs where %s and %s > $2 and %2$s <= $3 order by %2$s limit $4)';
  -- Failed jobs have an index in this order.
  place text := case when request ->> 'state' = 'failed' then 'id + 0' else 'id' end;
  after bigint := request -> 'after';
  wanted bigint := request -> 'limit';
  running bigint[] := running_jobs();
  nearest bigint := (select id from jobs where id > after order by id offset 2000 limit 1);
  last_id bigint := (select max(id) from jobs);
  ids bigint[];
  further bigint[];
begin
  execute format(page, condition_for(request), place) into ids using running, after, coalesce(nearest, last_id), wanted;
  if cardinality(ids) < wanted and nearest is not null then
    execute format(page, pass_condition_for(request), place) into further
    using running, nearest, last_id, wanted - cardinality(ids);
  end if;
  return describe_jobs(ids || further);
end $$;

-- How many jobs match a filter. Only `return query` lets the server share the pass among its cores.
create function count_matches(filter jsonb) returns setof bigint
language plpgsql stable set enable_seqscan = on as $$
begin
  return query execute format('select count(*) from jobs where %s', pass_condition_for(filter)) using running_jobs();
end $$;

-- The ids of all the jobs that match a filter, in order. `late` lists again those for which is_late holds. With
-- `request.count`, only how many they are.
create function match_jobs(request jsonb) returns json
language plpgsql stable set enable_seqscan = on as $$
declare
  reply json;
begin
  if request ? 'count' then
    return (select to_json(jobs) from count_matches(request) jobs);
  end if;
  execute format($sql$
    with job as (select id, name, is_late(jobs) as late from jobs where %s order by id + 1)
    select json_build_object(
      'ids', array(select id from job), 'late', array(select id from job where late),
      'names', array(select distinct name from job)
    )
  $sql$, condition_for(request)) into reply using case when request ? 'state' then running_jobs() end;
  return reply;
end $$;
