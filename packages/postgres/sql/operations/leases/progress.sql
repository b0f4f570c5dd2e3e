-- Stores what running jobs have reported. `leases.values` maps their ids to JSON text.
create or replace function note_progress(leases jsonb) returns void
language plpgsql as $$
declare
  ids bigint[] := leases ->> 'ids';
  tokens bigint[] := leases ->> 'tokens';
  reported jsonb := leases -> 'values';
begin
  update jobs set progress = (reported ->> id::text)::json
  where id = any(ids) and token = token_for(id, ids, tokens) and worker is not null;
end $$;
