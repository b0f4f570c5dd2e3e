create or replace function hash_of(name text) returns bigint
language sql stable as $$
  select ('x' || encode(substr(sha256(textsend(name)), 1, 8), 'hex'))::bit(64)::bigint
$$;

-- The number of a limit's key. Stored jobs hold these, so this must never change. No stored name holds a line break.
create or replace function limit_key(limit_name text, key text) returns bigint
language sql stable as $$
  select hash_of(limit_name || chr(10) || key)
$$;

-- A job's columns for its `uses`.
create or replace function read_uses(name text, route text, uses json) returns job_uses
language plpgsql stable strict as $$
declare
  used job_uses;
  use json;
begin
  for place in 1..json_array_length(uses) loop
    use := uses -> (place - 1);
    used.limits[place] := use ->> 'limit';
    used.keys[place] := limit_key(use ->> 'limit', use ->> 'key');
    used.amounts[place] := use ->> 'amount';
  end loop;
  used.line := hash_of(name || chr(10) || route || used.keys::text);
  return used;
end $$;
