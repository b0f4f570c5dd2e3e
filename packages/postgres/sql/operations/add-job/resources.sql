-- The twins of src/jobs/resources.ts and of the ordering package. Jobs from SQL and from JavaScript order with each
-- other only while both give the same numbers, which test/suite/adding-in-sql.ts checks.

-- The number of a key or a path node: 63 bits of the SHA-256 of its name in UTF-16LE, inverted for a path.
create or replace function resource_of(name text) returns bigint
language sql immutable as $$
  select case when starts_with(name, '/') then ~hash else hash end
  from (
    select coalesce(string_agg(substr(int4send(unit), 4, 1) || substr(int4send(unit), 3, 1), '' order by place, half), '')
    from string_to_table(name, null) with ordinality as letters (letter, place),
      ascii(letter) as point,
      unnest(case
        when point < 65536 then array[point]
        else array[55296 + (point - 65536) / 1024, 56320 + point % 1024]
      end) with ordinality as units (unit, half)
  ) encoded (bytes),
  lateral (select (('x' || left(encode(sha256(bytes), 'hex'), 16))::bit(64) >> 1)::bigint) hashed (hash)
$$;

create or replace function key_resource(key text) returns bigint
language sql immutable strict as $$
  select resource_of(case when left(key, 1) in ('/', '#') then '#' || key else key end)
$$;

-- The root, each ancestor of the path, and the path itself.
create or replace function path_resources(path text) returns bigint[]
language plpgsql immutable strict as $$
declare
  segment text;
  segments text[] := '{}';
begin
  -- JavaScript folds other characters by Unicode tables that the server may not share.
  perform require(octet_length(path) = length(path), 'path', 'in ASCII, when it is given in SQL');
  foreach segment in array string_to_array(replace(lower(short_text('path', path) collate "C"), chr(92), '/'), '/') loop
    if segment = '..' then
      segments := segments[:cardinality(segments) - 1];
    elsif segment not in ('', '.') then
      segments := segments || segment;
    end if;
  end loop;
  perform require(cardinality(segments) <= 256, 'path', 'at most 256 segments deep');
  return array(
    select resource_of('/' || array_to_string(segments[:depth], '/'))
    from generate_series(0, cardinality(segments)) depth order by depth
  );
end $$;
