-- Those of the jobs just freed that suit a worker and come before every ready job, in order. To lease them straight
-- from their lines saves writing each as ready first.
create or replace function pick_freed(freed tid[], heads route_head[], wanted integer, request jsonb) returns tid[]
language plpgsql stable as $$
declare
  names text[] := request ->> 'names';
  first_head route_head := (select head from unnest(heads) head order by rank, composition limit 1);
begin
  return array(
    select ctid from jobs
    where ctid = any(freed) and name = any(names) and suits(route, request)
      and (first_head.rank is null or (-priority, composition) < (first_head.rank, first_head.composition))
    order by -priority, composition, id limit wanted
  );
end $$;

-- Leases the first ready jobs behind these heads to a worker: those of the locality that it prefers, then any.
-- `nearby` counts those that were taken for their locality, and `round` is as in pick_fair.
create or replace function claim_ready(
  heads route_head[], wanted integer, slots integer, request jsonb, out took leased, out nearby integer, out round jsonb
) language plpgsql as $$
declare
  step record;
begin
  nearby := 0;
  if request ? 'prefer' then
    took := lease(pick(heads, least(wanted, (request -> 'preferred')::integer), request ->> 'prefer'), slots, request);
    nearby := coalesce(cardinality(took.ids), 0);
    if nearby = wanted then
      return;
    elsif nearby > 0 then
      heads := advance_heads(heads);
    end if;
  end if;

  if request ? 'fair' and cardinality(heads) > 0 then
    step := claim_fair(heads, wanted - nearby, slots - nearby, request);
    took := combined(took, step.took);
    round := step.round;
  else
    took := combined(took, lease(pick(heads, wanted - nearby, null), slots - nearby, request));
  end if;
end $$;

-- Leases to a worker up to `request.wanted` jobs, or batches of them, and makes ready those of `freed` that it does
-- not take. `passed` counts the index entries that it stepped over to find the first.
create or replace function claim(
  freed tid[], request jsonb,
  out took leased, out readied bigint[], out heads route_head[], out passed bigint, out receipt jsonb
) language plpgsql as $$
declare
  wanted integer := request -> 'wanted';
  slots integer := request -> 'slots';
  taken integer := 0;
  step record;
begin
  passed := -entries_read();
  heads := look(request);
  passed := passed + entries_read() - cardinality(heads);
  receipt := '{}';

  if freed is not null and not request ?| '{prefer, fair}' then
    took := lease(pick_freed(freed, heads, wanted, request), slots, request);
    taken := coalesce(cardinality(took.ids), 0);
  end if;
  if taken < cardinality(freed) then
    readied := make_ready(freed);
    heads := case when taken < wanted or request ? 'batches' then look(request) else heads end;
  end if;

  if taken < wanted and cardinality(heads) > 0 then
    step := claim_ready(heads, wanted - taken, slots - taken, request);
    took := combined(took, step.took);
    receipt := jsonb_build_object('nearby', step.nearby, 'round', step.round);
    if coalesce(cardinality(took.ids), 0) < slots then
      receipt := receipt || jsonb_build_object('contended', cardinality(advance_heads(heads)) > 0);
    end if;
  end if;
  if request ? 'batches' and took.ids is not null then
    step := fill_batches(took.ids, heads, request);
    took := combined(took, step.took);
    receipt := receipt || jsonb_build_object('leaders', step.leaders);
  end if;
end $$;
