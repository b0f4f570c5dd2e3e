-- Raises the lead of automatic compositions, and never lowers it. Rolling the block back frees the lock at once,
-- however long the caller's transaction lasts, and does not undo setval. It runs as the schema's owner, so that
-- a role needs no right to set sequences.
create or replace function raise_lead(wanted bigint) returns void
language plpgsql security definer set search_path from current as $$
begin
  perform pg_advisory_xact_lock(x'64737071'::bigint << 32 | 'composition_lead'::regclass::oid::bigint);
  perform setval('composition_lead', greatest(last_value, least(wanted, 1::bigint << 52))) from composition_lead;
  raise sqlstate 'DQ000';
exception when sqlstate 'DQ000' then
  return;
end $$;

-- The lead that puts later automatic compositions after one that a caller gave to a job. The upper half of the
-- safe integers asks for none, so that no caller can use up the numbers of a queue.
create or replace function lead_for(composition bigint, id bigint) returns bigint
language sql immutable as $$
  select case when composition < 1::bigint << 52 then composition - id end
$$;

create or replace function youngest_composition() returns bigint
language sql as $$
  select nextval('ids') + coalesce(pg_sequence_last_value('composition_lead'), 0)
$$;

create or replace function new_composition(request jsonb) returns json
language sql as $$
  select to_json(youngest_composition())
$$;
