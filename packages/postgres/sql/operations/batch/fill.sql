-- Each job that was just claimed has a slot. Where its handler takes batches, this leases more jobs for that slot: first
-- those that follow it on its keys, then other ready ones. `request.batches` maps names to their sizes.
-- A job whose last lease was lost runs alone. `leaders` is as in lease_followers.
create or replace function fill_batches(ids bigint[], heads route_head[], request jsonb, out took leased, out leaders jsonb)
language plpgsql as $$
declare
  most_jobs constant integer := 2500;
  kind record;
  room integer;
  others leased;
  step record;
begin
  leaders := '{}';
  for kind in
    select name, (request -> 'batches' -> name)::integer as size, array_agg(id) as firsts from jobs
    where id = any(ids) and lapses = 0 and request -> 'batches' ? name group by name
  loop
    room := least(cardinality(kind.firsts) * (kind.size - 1), most_jobs);
    step := lease_followers(kind.firsts, kind.size, room, request);
    took := combined(took, step.took);
    leaders := leaders || step.leaders;
    room := room - coalesce(cardinality((step.took).ids), 0);
    continue when room = 0;

    step := claim_ready(advance_heads(array(select head from unnest(heads) head where name = kind.name)), room, room, request);
    others := step.took;
    step := lease_followers(others.ids, kind.size, room - coalesce(cardinality(others.ids), 0), request);
    took := combined(combined(took, others), step.took);
    leaders := leaders || step.leaders;
  end loop;
end $$;
