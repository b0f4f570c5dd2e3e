-- An error's message. PostgreSQL cannot read JSON that holds a NUL or half a surrogate pair, so those become U+FFFD.
create or replace function message_of(error json) returns text
language sql immutable as $$
  select case
    when strpos(error::text, '\u') = 0 then error
    else regexp_replace(replace(error::text, '\\', '\u005c'), '\\u(0000|d[89a-f]..)', '\\ufffd', 'g')::json
  end ->> 'message'
$$;

-- A filter as a condition on jobs. It names only what was asked for, so a pass over a million jobs tests nothing else.
create or replace function condition_for(filter jsonb) returns text
language sql stable as $$
  select concat_ws(
    ' and ',
    'not cancelled',
    case filter ->> 'state'
      when 'failed' then $sql$state = 'failed'$sql$
      when 'running' then $sql$state = 'running'$sql$
      -- The other states may be most of the table, and no index has them in id order.
      else 'public_state(state, run_at) = ' || quote_literal(filter ->> 'state')
    end,
    'id = any(' || quote_literal(filter ->> 'ids') || ')',
    'name = ' || quote_literal(filter ->> 'name'),
    'composition = ' || (filter -> 'composition')::bigint,
    'owns && ' || quote_literal(filter ->> 'key'),
    '(owns || shares) && ' || quote_literal(filter ->> 'path'),
    'strpos(message_of(error), ' || quote_literal(filter ->> 'error') || ') > 0'
  )
$$;
