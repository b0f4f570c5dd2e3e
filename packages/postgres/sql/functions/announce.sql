-- The schema's notification channel. A schema's own name could be too long, or be a channel of the application.
create function channel() returns text
language sql stable as $$
  select 'dispatchq_' || left(encode(sha256(convert_to(current_schema(), 'UTF8')), 'hex'), 16)
$$;

-- Tells every listening process, on commit. Any role may listen, so a notice never holds a payload or a result.
create function announce(notice json) returns void
language sql as $$
  select pg_notify(channel(), notice::text)
$$;

-- Wakes the workers for a name, which is stored ready for JSON.
create function announce_name(name text) returns void
language sql as $$
  select announce(('{"ready":"' || name || '"}')::json)
$$;

-- Wakes every worker, as jobs of any name may wait to be moved along.
create function announce_chores() returns void
language sql as $$
  select announce('{"chores":true}')
$$;
