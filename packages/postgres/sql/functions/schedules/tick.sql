-- Adds the job of each of these ticks, and moves its schedule on to the next. A tick names the schedule as its
-- sender read it, so of all the processes that send one tick, only the first finds it still there.
-- Returns the ticks whose jobs were refused. Their schedules move on too, unless the job is only busy.
create function tick_schedules(request jsonb) returns json
language plpgsql as $$
declare
  tick record;
  template json;
  refusal json;
  refused json[] := '{}';
begin
  -- Every process locks the rows in one order.
  for tick in
    select * from jsonb_to_recordset(request -> 'ticks') as (id text, cron text, "timeZone" text, due numeric, next float8)
    order by id collate "C"
  loop
    select job into template from schedules
    where id = tick.id and (cron, time_zone, epoch_ms(due_at)) = (tick.cron, tick."timeZone", tick.due)
    for update;
    continue when not found;

    refusal := add_jobs(json_build_array(template::jsonb || jsonb_build_object('runAt', tick.due)), oldest_code(),
      (request ->> 'patience')::float8)::json #> '{refused,0}';
    if refusal is not null then
      refused := refused || json_build_object('id', tick.id, 'refusal', refusal);
    end if;
    continue when refusal ->> 'reason' = 'busy';
    update schedules set due_at = to_timestamp(tick.next / 1000) where id = tick.id;
  end loop;
  return to_json(refused);
end $$;
