-- Given limit keys and how many jobs stand in the lines that lack each, the longest of those that have no room now.
-- The others wait only for a worker.
create or replace function limit_lines(keys bigint[], lengths bigint[], most integer) returns json
language sql stable set enable_seqscan = off as $$
  select coalesce(json_agg(json_build_object('lack', describe_lack(place, key), 'waiting', waiting)), '[]') from (
    select key, waiting, place from unnest(keys, lengths) given (key, waiting), lacking(key, 1), room_of(key, limit_name, now()) room
    where amount > room.most order by waiting desc, id limit limit_lines.most
  ) longest
$$;
