-- What keeps a limit key from the job in this row: the running jobs that use it up, or else a back-off or a rate.
-- The key's text is in the job's `details`, at the index `use`.
create or replace function describe_lack(place tid, of_key bigint) returns json
language sql stable strict as $$
  select json_build_object(
    'details', details, 'use', nth - 1,
    'roomAt', case when room_at > now() then ceil(1000 * extract(epoch from room_at)) end,
    'heads', case
      when room_at is null then
        array(select id from jobs where state = 'running' and of_key = any(use_keys) order by id + 1 limit 10)
      else array(select id from lacking(of_key, 1) first where first.place <> own.ctid)
    end
  )
  from jobs own, array_position(use_keys, of_key) nth, room_at(of_key, use_limits[nth], use_amounts[nth], now())
  where ctid = place
$$;
