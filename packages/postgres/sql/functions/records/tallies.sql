create function this_minute() returns timestamptz
language sql stable as $$
  select date_bin('1 minute', began(), 'epoch')
$$;

-- Adds up what workers have appended, and forgets what is over a day old. One process does so at a time.
create function gather_tallies() returns void
language plpgsql set enable_seqscan = on as $$
begin
  if pg_try_advisory_xact_lock(lock_number('tallies')) then
    with gathered as (delete from new_tallies returning *)
    insert into tallies as total select minute, name, sum(succeeded), sum(failed) from gathered group by minute, name
    on conflict (minute, name) do update set
      succeeded = total.succeeded + excluded.succeeded, failed = total.failed + excluded.failed;
    delete from tallies where minute < this_minute() - interval '24 hours';
  end if;
end $$;

-- For each name and minute from `request.since` on: the minute in ms, the name, and how many succeeded and failed.
create function throughput(request jsonb) returns text
language sql stable set enable_seqscan = on set work_mem = '64MB' as $$
  -- Written by hand, as a day has many rows. Names are stored escaped.
  select concat('[', string_agg(
    concat('[', (1000 * date_part('epoch', minute))::bigint, ',"', name, '",', succeeded, ',', failed, ']'), ','
  ), ']')
  from (
    select minute, name, sum(succeeded::float8) as succeeded, sum(failed::float8) as failed
    from (table tallies union all table new_tallies) each
    where minute >= greatest(
      this_minute() - interval '24 hours', date_bin('1 minute', time_for(null, (request -> 'since')::float8), 'epoch')
    )
    group by minute, name
  ) total
$$;
