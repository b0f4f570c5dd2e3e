-- The time, the schedules that are due, and when the first of the others is.
create function due_schedules(request jsonb) returns json
language plpgsql as $$
declare
  moment timestamptz := clock();
begin
  return json_build_object(
    'now', epoch_ms(moment),
    'first', (select epoch_ms(min(due_at)) from schedules where due_at > moment),
    'schedules', array(
      select json_build_object('id', id, 'cron', cron, 'timeZone', time_zone, 'due', epoch_ms(due_at))
      from schedules where due_at <= moment order by due_at limit (request -> 'limit')::integer
    )
  );
end $$;
