-- Creates or changes a schedule. While its timetable stays the same, so does its next tick, even one that is overdue.
-- Returns why add_jobs would refuse its job, and then writes nothing.
create function set_schedule(request jsonb) returns json
language plpgsql as $$
declare
  job json := request ->> 'job';
  refused json := refusals(json_build_array(job));
begin
  if refused is not null then
    return refused -> 0;
  end if;

  insert into schedules as stored (id, cron, time_zone, job, due_at)
  values (request ->> 'id', request ->> 'cron', request ->> 'timeZone', job, to_timestamp((request -> 'next')::float8 / 1000))
  on conflict (id) do update set
    cron = excluded.cron, time_zone = excluded.time_zone, job = excluded.job,
    due_at = case
      when (stored.cron, stored.time_zone) = (excluded.cron, excluded.time_zone) then stored.due_at else excluded.due_at
    end;
  perform announce('{"scheduled":true}');
  return null;
end $$;
