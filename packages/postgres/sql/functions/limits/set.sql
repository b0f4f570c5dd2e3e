-- Sets a limit, or without `request.limit` removes it. The jobs that wait for it are looked at again.
create function set_limit(request jsonb) returns json
language plpgsql set enable_seqscan = on as $$
declare
  of_name text := request ->> 'name';
  given jsonb := request -> 'limit';
begin
  perform take_lock();
  if given is null then
    delete from limits where name = of_name;
  else
    insert into limits as stored values (
      of_name, (given ->> 'concurrency')::float8, (given #>> '{rate,limit}')::float8,
      (given #>> '{rate,interval}')::float8 * interval '1 millisecond'
    )
    on conflict (name) do update set
      concurrency = excluded.concurrency, rate_limit = excluded.rate_limit, rate_interval = excluded.rate_interval
    where stored is distinct from excluded;
  end if;
  if found then
    update gates set wake_at = now(), closed_until = case when given is not null then closed_until end
    where limit_name = of_name;
    perform announce_chores();
  end if;
  return null;
end $$;
