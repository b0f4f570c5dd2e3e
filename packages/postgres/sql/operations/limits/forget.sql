-- Removes the starts that have left their windows, and then the keys that nothing uses.
create or replace function forget_idle_keys() returns void
language plpgsql set enable_seqscan = on as $$
begin
  if not exists (select from limit_keys) then
    return;
  end if;
  -- Nothing reads these any more, so this needs no lock.
  delete from limit_starts where ctid = any(array(
    select old.place from limit_keys counted left join limits on name = limit_name, lateral (
      select ctid as place from limit_starts
      where key = counted.key and started_at <= now() - coalesce(rate_interval, '0') for update skip locked
    ) old
  ));
  if try_lock_holds() then
    delete from limit_keys counted
    where used = 0 and wake_at is null and coalesce(closed_until <= now(), true)
      and not exists (select from limit_starts where key = counted.key offset 0);
  end if;
end $$;
