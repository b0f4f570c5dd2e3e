-- Leases the first ready jobs behind these heads to a worker: those of the locality that it prefers, then any.
-- `claimed` is as in lease_jobs, and `nearby` counts those that were taken for their locality.
create or replace function claim(heads route_head[], request jsonb, out claimed text, out ids bigint[], out nearby integer)
language plpgsql as $$
declare
  wanted integer := request -> 'wanted';
  slots integer := request -> 'slots';
  step record;
begin
  nearby := 0;
  if request ? 'prefer' then
    step := lease_jobs(
      takeable(pick(heads, (request -> 'preferred')::integer, request ->> 'prefer'), slots, request), request
    );
    claimed := step.claimed;
    ids := step.ids;
    nearby := coalesce(cardinality(ids), 0);
    if nearby = wanted then
      return;
    elsif nearby > 0 then
      heads := advance_heads(heads);
    end if;
  end if;

  step := lease_jobs(takeable(pick(heads, wanted - nearby, null), slots - nearby, request), request);
  claimed := concat_ws(',', claimed, step.claimed);
  ids := ids || step.ids;
end $$;
