-- Signs of trouble outside the jobs themselves, as ages in ms.
create or replace function health(request jsonb) returns json
language sql stable as $$
  select json_build_object(
    -- Any worker sees to these within a poll, whatever names it handles.
    'neglectedFor', extract(epoch from now() - least(
      (select due_at from jobs where state in ('running', 'delayed') and due_at < now() order by due_at limit 1),
      (select added_at from jobs where state = 'new' order by coalesce(arrival, id) limit 1)
    )) * 1000,
    -- It keeps dead rows from being vacuumed. Other roles' transactions show only to a member of pg_read_all_stats.
    'oldestTransaction', (
      select json_build_object('pid', pid, 'age', extract(epoch from now() - xact_start) * 1000) from pg_stat_activity
      where datname = current_database() and backend_type = 'client backend' and pid <> pg_backend_pid()
        and (backend_xmin is not null or backend_xid is not null) and xact_start is not null
      order by xact_start limit 1
    )
  )
$$;
