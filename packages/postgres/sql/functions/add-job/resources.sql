-- The twins of src/jobs/resources.ts and of the ordering package. Jobs from SQL and from JavaScript order with each
-- other only while both give the same numbers, which test/suite/adding-in-sql.ts checks.

create function utf16le(name text) returns bytea
language plpgsql immutable strict as $$
declare
  point integer;
  unit integer;
  letter text;
  units bytea := '';
begin
  foreach letter in array string_to_array(name, null) loop
    point := ascii(letter);
    foreach unit in array case
      when point < 65536 then array[point] else array[55296 + (point - 65536) / 1024, 56320 + point % 1024]
    end loop
      units := units || set_byte(set_byte(int2send(0::smallint), 0, unit % 256), 1, unit / 256);
    end loop;
  end loop;
  return units;
end $$;

-- The number of a key: 63 bits of the SHA-256 of its name in UTF-16LE. That of a path node is inverted.
create function resource_of(name bytea) returns bigint
language plpgsql immutable strict as $$
begin
  return (('x' || left(encode(sha256(name), 'hex'), 16))::bit(64) >> 1)::bigint;
end $$;

create function key_resource(key text) returns bigint
language sql immutable as $$
  select resource_of(utf16le(case when left(key, 1) in ('/', '#') then '#' || key else key end))
$$;

-- The root, each ancestor of the path, and the path itself.
create function path_resources(path text) returns bigint[]
language plpgsql immutable strict as $$
declare
  segment text;
  segments text[] := '{}';
  name bytea := '';
  nodes bigint[] := array[~resource_of(utf16le('/'))];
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
  foreach segment in array segments loop
    name := name || utf16le('/' || segment);
    nodes := nodes || ~resource_of(name);
  end loop;
  return nodes;
end $$;
