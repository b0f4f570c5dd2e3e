-- Sends `request.event` to the jobs that match the filter beside it, and returns how many. It only appends, so it is safe
-- in a caller's transaction.
create function send_event(request jsonb) returns text
language plpgsql set search_path from current set jit = off set enable_seqscan = on as $$
declare
  ignored text := begin_call((request -> 'code')::integer, null);
  reached record := find_uncancelled(request);
begin
  insert into events (job, sent_at, name, payload)
  select unnest(reached.ids), clock(), request ->> 'event', (request ->> 'payload')::json;
  perform leave_note('sent', reached.ids);
  perform announce_name(name) from unnest(reached.names) name;
  return coalesce(cardinality(reached.ids), 0);
end $$;

-- Gives each open wait of these jobs the oldest event that was sent in time for it. The wait that began first goes first.
create function deliver_events(ids bigint[]) returns void
language plpgsql as $$
declare
  wait record;
begin
  assert has_lock();
  for wait in
    select own.* from (select distinct job from events where job = any(ids)) sent, lateral (
      select ctid as place, job, event, started_at, ends_at from steps
      where job = sent.job and kind = 'event' and number is null and error is not null offset 0
    ) own
    order by started_at
  loop
    with taken as (
      delete from events
      where ctid = (select ctid from events where (job, name) = (wait.job, wait.event) order by number limit 1)
        and sent_at <= wait.ends_at
      returning sent_at, payload
    )
    update steps set
      ends_at = greatest(started_at, sent_at), result = payload, bytes = coalesce(octet_length(payload::text), 0), error = null
    from taken where steps.ctid = wait.place;
  end loop;
end $$;
