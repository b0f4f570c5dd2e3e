-- Moves the jobs `struck` to finished. `leased.results` maps the ids of calls and kept jobs to their results.
-- `needed` says whether other jobs come after any of them.
create function succeed(
  struck bigint[], leased jsonb, request jsonb, out recorded integer, out departures departure[], out needed boolean
) language plpgsql as $$
declare
  ended_ids bigint[] := leased ->> 'ids';
  ended_tokens bigint[] := leased ->> 'tokens';
  results jsonb := leased -> 'results';
  batched boolean := request ? 'batches';
  calls bigint[];
  values_ended ended_values[];
  needed_ids bigint[];
  freed_gates bigint[];
begin
  if leased ? 'starts' then
    perform keep_jobs(struck, leased, request);
  end if;
  with ended as (
    delete from jobs where id = any(struck) and not cancelled
    returning id, name, awaited, once, has_dependants, keep,
      case when frees_one_gate(jobs) then use_gates[1] end as gate,
      case when is_gated(jobs) and not frees_one_gate(jobs) then departure_of(jobs, turn, true, true, not batched) end
        as departure
  ), tallied as (
    insert into new_tallies select this_minute(), name, count(*), 0 from ended group by name
  ), on_record as (
    insert into finished (first_id, ids, tokens, expires_at, discarded, name, names, result)
    select
      min(id), array_agg(id), array_agg(ended_tokens[position_in((select ended_ids), id)]),
      expiry(request, call is not null, keep), false,
      case when min(name) = max(name) then min(name) end, case when min(name) < max(name) then array_agg(name) end,
      (results ->> call::text)::json
    from (select id, name, keep, case when awaited then id end as call from ended) job
    group by block_of(id), call, keep
  )
  select
    count(*),
    array_agg(id) filter (where awaited),
    array_agg(id) filter (where has_dependants),
    array_agg(row(once, id, expiry(request, awaited))::ended_values) filter (where once is not null),
    array_agg(departure) filter (where (departure).job is not null),
    array_agg(gate) filter (where gate is not null)
  into recorded, calls, needed_ids, values_ended, departures, freed_gates from ended;

  if freed_gates is not null then
    departures := departures || row(null, null, false, true, false, null, null, freed_gates, null, null)::departure;
  end if;
  if values_ended is not null then
    insert into ended_values select * from unnest(values_ended);
  end if;
  needed := needed_ids is not null;
  if needed then
    perform leave_note('needed', needed_ids);
  end if;
  if calls is not null then
    perform announce(json_build_object('ended', id)) from unnest(calls) id;
  end if;
end $$;

-- Whether a job gives back nothing but one place at one gate. Such jobs make one departure together, which spares a claim
-- a tenth of its time.
create function frees_one_gate(job jobs) returns boolean
language sql immutable as $$
  select job.owns is null and cardinality(job.use_amounts) = 1 and job.use_amounts[1] = 1
$$;
