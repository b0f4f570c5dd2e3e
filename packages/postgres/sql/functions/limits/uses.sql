create function hash_of(name text) returns bigint
language sql stable as $$
  select ('x' || encode(substr(sha256(convert_to(name, 'UTF8')), 1, 8), 'hex'))::bit(64)::bigint
$$;

-- The number of a gate: one key of a limit. Stored jobs hold these, so this must never change. No stored name holds a line break.
create function gate_of(limit_name text, key text) returns bigint
language sql stable as $$
  select hash_of(limit_name || chr(10) || key)
$$;

create function read_uses(uses json) returns job_uses
language plpgsql stable strict as $$
declare
  use json;
  limits text[];
  gates bigint[];
  amounts float8[];
begin
  for place in 1..json_array_length(uses) loop
    use := uses -> (place - 1);
    limits[place] := use ->> 'limit';
    gates[place] := gate_of(use ->> 'limit', use ->> 'key');
    amounts[place] := use ->> 'amount';
  end loop;
  return row(limits, gates, amounts);
end $$;
