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
    'strpos(message_of(error), ' || quote_literal(filter ->> 'error') || ') > 0'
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
      -- The other states may be most of the table, and no index has them in id order.
      else 'state_of(jobs, $1) = ' || quote_literal(filter ->> 'state')
    end
  )
$$;

-- A page of the jobs that match a filter, in id order. It reads on from `after`, so all the pages cost one pass.
create function list_jobs(request jsonb) returns json
language plpgsql stable as $$
declare
  -- Failed jobs have an index in this order.
  place text := case when request ->> 'state' = 'failed' then 'id + 0' else 'id' end;
  ids bigint[];
begin
  execute format(
    'select array(select id from jobs where %s and %s > $2 order by %2$s limit $3)', condition_for(request), place
  ) into ids using running_jobs(), (request -> 'after')::bigint, (request -> 'limit')::bigint;
  return describe_jobs(ids);
end $$;

-- The ids of all the jobs that match a filter, in order. `late` lists again those for which is_late holds.
create function match_jobs(request jsonb) returns json
language plpgsql stable set enable_seqscan = on as $$
declare
  reply json;
begin
  execute format($sql$
    with job as (select id, name, is_late(jobs) as late from jobs where %s order by id + 1)
    select json_build_object(
      'ids', array(select id from job), 'late', array(select id from job where late),
      'names', array(select distinct name from job)
    )
  $sql$, condition_for(request)) into reply using case when request ? 'state' then running_jobs() end;
  return reply;
end $$;
