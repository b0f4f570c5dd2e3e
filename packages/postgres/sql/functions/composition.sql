-- Raises a sequence to `wanted` or leaves it, then moves it on by `step`. Returns where it stood before that step.
-- Rolling the block back frees the lock at once, however long the caller's transaction lasts, and does not undo setval.
create function raise_sequence(sequence regclass, wanted bigint, step integer) returns bigint
language plpgsql as $$
declare
  reached bigint;
begin
  reached := length(pg_advisory_xact_lock(lock_number(sequence))::text);
  reached := setval(sequence, greatest(pg_sequence_last_value(sequence), wanted) + step) - step;
  raise sqlstate 'DQ000';
exception when sqlstate 'DQ000' then
  return reached;
end $$;

-- Raises the lead of automatic compositions. It runs as the schema's owner, so that a role needs no right to set sequences.
create function raise_lead(wanted bigint) returns bigint
language sql security definer set search_path from current as $$
  select raise_sequence('composition_lead', least(wanted, 1::bigint << 52), 0)
$$;

-- The lead that puts later automatic compositions after one that a caller gave to a job. The upper half of the
-- safe integers asks for none, so that no caller can use up the numbers of a queue.
create function lead_for(composition bigint, id bigint) returns bigint
language sql immutable as $$
  select case when composition < 1::bigint << 52 then composition - id end
$$;

create function youngest_composition() returns bigint
language sql as $$
  select nextval('ids') + coalesce(pg_sequence_last_value('composition_lead'), 0)
$$;

create function new_composition(request jsonb) returns json
language sql as $$
  select to_json(youngest_composition())
$$;
