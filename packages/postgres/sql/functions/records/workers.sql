-- Notes that a worker is alive, or has stopped. A note that was held up cannot bring a stopped one back.
create function note_worker(request jsonb) returns json
language sql as $$
  insert into workers as known (id, host, pid, names, concurrency, lease, started_at, heard_at, stopped)
  select id, host, pid, names, concurrency, lease, began(), began(), stopped from jsonb_populate_record(null::workers, request)
  on conflict (id) do update set concurrency = excluded.concurrency, heard_at = excluded.heard_at, stopped = excluded.stopped
  where not known.stopped;
  select null::json
$$;

-- The workers that have not stopped, and were heard from in the last hour or lease, oldest first.
create function list_workers(request jsonb) returns json
language sql stable set enable_seqscan = on as $$
  select coalesce(json_agg(json_build_object(
    'id', id, 'host', host, 'pid', pid, 'names', names, 'concurrency', concurrency, 'running', coalesce(running, 0),
    'startedAt', epoch_ms(started_at), 'heardAt', epoch_ms(heard_at), 'alive', ms_since(heard_at) < lease
  ) order by started_at, id), '[]')
  from workers left join (select worker as id, sum(cardinality(jobs)) as running from leases group by worker) held using (id)
  where not stopped and ms_since(heard_at) < greatest(lease, 3600000)
$$;

create function forget_workers() returns void
language sql set enable_seqscan = on as $$
  delete from workers where ctid = any(array(
    select ctid from workers where ms_since(heard_at) > greatest(lease, 86400000) for update skip locked
  ))
$$;
