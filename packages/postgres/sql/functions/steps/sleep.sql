-- A suspended job is like one in a back-off: it has a due_at and its places on its keys, and nothing else.

create function is_asleep(job jobs) returns boolean
language sql immutable as $$
  select job.resuming and (job.due_at <= 'infinity') is true
$$;

create function suspend(struck bigint[]) returns departure[]
language plpgsql as $$
declare
  ids bigint[];
begin
  assert has_lock();
  perform deliver_events(struck);
  with suspended as (
    update jobs set
      (step_count, due_at) = (select count(*), wake_time(jobs.id, count(*)::integer) from steps where job = jobs.id),
      resuming = true, since = began(), lapses = 0, prime_suspect = false, wait_timeout = null, start_by = null
    where id = any(struck) and not cancelled returning id
  )
  select array_agg(id) into ids from suspended;
  return step_back(ids);
end $$;

-- When a job that has so many steps is to go on. Each run replays them all, so while it has many, and calls that are
-- still out, those that have ended wait a ms for each step. Replays then take a fixed share of the time.
create function wake_time(job_id bigint, step_count integer) returns timestamptz
language sql stable as $$
  select least(first_end(job_id, 'sleep'), first_end(job_id, 'event'), never(), first_end(job_id, 'call') + case
    when step_count > 100 and (
      select ends_at from steps where job = job_id and kind = 'call' and number is null order by ends_at desc limit 1
    ) > clock() then milliseconds(step_count) else '0'
  end)
$$;

-- A wait of each of these jobs may be over. Those that are asleep go on, and the runs of the others are told to look.
create function wake(ids bigint[]) returns void
language plpgsql as $$
declare
  sleepers bigint[] := array(select id from jobs where id = any(ids) and is_asleep(jobs));
  due bigint[];
begin
  assert has_lock();
  perform deliver_events(ids);
  if cardinality(sleepers) < cardinality(ids) then
    perform announce('{"steps":true}');
    -- They were sent in a transaction that outlasted their job.
    delete from events where job = any(array(select unnest(ids) except select id from jobs where id = any(ids)));
  end if;
  with moved as (
    update jobs set due_at = wake_time(id, step_count) where id = any(sleepers) and due_at > wake_time(id, step_count)
    returning id, due_at
  )
  select array_agg(id order by id) into due from moved where due_at <= clock();
  if due is not null then
    -- This spares each run a look, and so a round trip.
    perform close_waits(id, (select coalesce(max(number), 0) + 1 from steps where job = id)) from unnest(due) id;
    perform end_waits(due);
  end if;
end $$;

-- Handlers went on after their jobs were suspended, so they had work outside any step. `lingers` maps the ids of those
-- jobs to the ms that their next runs are to wait for such work.
create function wake_early(lingers jsonb) returns void
language plpgsql as $$
declare
  ids bigint[] := array(select id::bigint from jsonb_object_keys(lingers) id);
begin
  assert has_lock();
  update jobs set
    due_at = least(due_at, began()),
    details = with_details(details, array[json_build_object('linger', lingers -> id::text)::text])
  where id = any(ids) and is_asleep(jobs);
end $$;
