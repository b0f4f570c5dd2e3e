-- The schema's notification channel. A schema's own name could be too long, or be a channel of the application.
create or replace function channel() returns text
language sql stable as $$
  select 'dispatchq_' || left(encode(sha256(textsend(current_schema())), 'hex'), 16)
$$;

create or replace function get_channel(request jsonb) returns json
language sql stable as $$
  select to_json(channel())
$$;

-- Tells every listening process, on commit. Any role may listen, so a notice never holds a payload or a result.
create or replace function announce(notice json) returns void
language sql as $$
  select pg_notify(channel(), notice::text)
$$;

-- Wakes the workers for a name, which is stored ready for JSON.
create or replace function announce_name(name text) returns void
language sql as $$
  select announce(('{"ready":"' || name || '"}')::json)
$$;

-- Wakes the workers for those of these jobs that are still ready.
create or replace function announce_ready(ids bigint[]) returns void
language plpgsql as $$
begin
  -- Comparing as text keeps the planner from reading jobs_ready whole.
  perform announce_name(name)
  from (select distinct name from jobs where id = any(ids) and state::text = 'ready') waiting;
end $$;

-- Wakes every worker, as jobs of any name may wait to be moved along.
create or replace function announce_chores() returns void
language sql as $$
  select announce('{"chores":true}')
$$;
