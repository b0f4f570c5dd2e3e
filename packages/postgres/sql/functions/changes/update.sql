-- Gives `request.priority` and `request.payload` to those of these jobs that are not running, and a new time to those that
-- wait for one. Those that lock_jobs passes over come back as `busy`, to be tried again.
create function update_jobs(request jsonb) returns json
language plpgsql as $$
declare
  ids bigint[] := request ->> 'ids';
  new_priority float8 := request -> 'priority';
  new_payload text := request ->> 'payload';
  new_time timestamptz := case when request ?| '{delay,runAt}' then
    coalesce(time_for((request -> 'delay')::float8, (request -> 'runAt')::float8), clock())
  end;
  locked bigint[];
  altered bigint[];
  delayed bigint[];
  sleepers bigint[];
  departures departure[];
begin
  perform take_lock();
  locked := lock_jobs(ids);
  delayed := array(select id from jobs where id = any(locked) and new_time is not null and waits_for_time(jobs) order by id);
  altered := case when request ?| '{priority,payload}' then not_running(locked) else delayed end;

  departures := withdraw(altered, true);
  if new_priority is not null then
    update jobs set
      priority = new_priority, details = with_details(details, array[json_build_object('priority', request -> 'priority')::text])
    where id = any(altered);
  end if;
  if new_payload is not null then
    with replaced as (
      update jobs set payload = case when not coalescing then new_payload::json end, payload_bytes = octet_length(new_payload)
      where id = any(altered) returning id, once, coalescing
    )
    update once_values set payload = new_payload::json where ctid = any(array(
      select (select ctid from once_values where (once, job) = (replaced.once, replaced.id)) from replaced where coalescing
    ));
  end if;
  if cardinality(delayed) > 0 then
    sleepers := array(select id from jobs where id = any(delayed) and is_asleep(jobs));
    delayed := array(select unnest(delayed) except select unnest(sleepers) order by 1);
    perform set_times(delayed, array_fill(new_time, array[cardinality(delayed)])), announce_chores();
    update steps set ends_at = new_time where job = any(sleepers) and kind = 'sleep' and number is null;
    update jobs set due_at = never() where id = any(sleepers);
  end if;
  perform put_back(altered);
  if cardinality(sleepers) > 0 then
    perform wake(sleepers);
  end if;
  perform hand_on(departures);
  return json_build_object(
    'changed', cardinality(altered),
    'busy', array(select id from jobs where id = any(ids) and not cancelled except select unnest(locked))
  );
end $$;

-- Whether a job waits out a delay, a back-off or a sleep.
create function waits_for_time(own jobs) returns boolean
language sql stable as $$
  select (own.due_at <= 'infinity') is true and (not is_asleep(own) or first_end(own.id, 'sleep') is not null)
$$;
