-- What stops or slows jobs from outside. Ages are in ms.
create function health(request jsonb) returns json
language sql stable as $$
  select json_build_object(
    'at', epoch_ms(began()),
    'paused', array(select name from paused order by name),
    -- Any worker sees to these within a poll, whatever names it handles.
    'overdueFor', ms_since(least(
      (select due_at from leases where due_at < began() order by due_at limit 1),
      (select due_at from jobs where due_at < began() order by due_at limit 1)
    )),
    'stuck', array(
      select distinct name from jobs where id = any(array(select unnest(jobs) from leases where stuck)) order by name
    ),
    -- It keeps dead rows from being vacuumed. Other roles' transactions show only to a member of pg_read_all_stats.
    'oldestTransaction', (
      select json_build_object('pid', pid, 'age', ms_since(xact_start + ahead())) from pg_stat_activity
      where datname = current_database() and backend_type = 'client backend' and pid <> pg_backend_pid()
        and (backend_xmin is not null or backend_xid is not null) and xact_start is not null
      order by xact_start limit 1
    )
  )
$$;
