-- Times travel as milliseconds since 1970, which no setting of a connection changes.
create function epoch_ms(moment timestamptz) returns numeric
language sql immutable as $$
  select floor(extract(epoch from moment) * 1000)
$$;

-- The schedules after one id, in order.
create function list_schedules(request jsonb) returns json
language sql stable as $$
  select to_json(array(
    select json_build_object('id', id, 'cron', cron, 'timeZone', time_zone, 'job', job, 'due', epoch_ms(due_at))
    from schedules where not request ? 'after' or id > request ->> 'after'
    order by id limit (request -> 'limit')::integer
  ))
$$;
