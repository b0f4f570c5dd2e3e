-- Hands on what these departures had, and leases jobs to a worker. It gathers the jobs that could be next, decides once,
-- and then moves each of them at most once. `unblocked` are further jobs that may now get their keys.
--
-- `jobs` has the leased ones as JSON objects, with commas between. `live_entries` bounds the index entries that it would
-- have read if none were dead.
create function claim(
  departures departure[], unblocked bigint[], asked demand, out jobs text, out receipt jsonb, out live_entries integer
) language plpgsql as $$
declare
  -- One time for the whole claim. A rate's window that ended between two readings would leave its gate with no wake.
  moment timestamptz;
  sources source[];
  candidates candidate[];
  needed candidate[];
  behind candidate[];
  followers candidate[];
  reserved candidate[];
  needers jsonb;
  surveyed record;
  gates gate_room[];
  waiting record;
  skimmed bigint[];
  decided decision;
  leased record;
  gated boolean;
  locked_out boolean;
  again boolean;
begin
  receipt := '{}';
  live_entries := 0;
  if asked.wanted = 0 and asked.needs is null and departures is null and unblocked is null then
    return;
  end if;

  -- The first ready jobs, and those that a handler waits for.
  asked.names := unpaused(asked.names);
  live_entries := 4 * cardinality(asked.names);
  if asked.wanted > 0 then
    sources := ready_sources(asked);
    candidates := case when cardinality(sources) > 0 then take_ready(sources, asked) end;
  end if;
  if asked.needs is not null then
    select * into needed, needers from take_needed(asked);
    candidates := each_once(candidates || needed);
  end if;
  if coalesce(cardinality(candidates), 0) = 0 and departures is null and unblocked is null then
    receipt := jsonb_build_object('contended', cardinality(sources) > 0);
    return;
  end if;
  surveyed := survey(candidates, asked);
  gated := surveyed.gated;
  again := surveyed.cut_short;
  locked_out := gated and not try_lock();
  if locked_out then
    -- To wait for the lock now, with rows locked, could deadlock. The worker asks for it first next time.
    candidates := candidates[:surveyed.first_gated - 1];
    surveyed := survey(candidates, asked);
  end if;

  if surveyed.gated or departures is not null or unblocked is not null then
    -- Those that get their keys, those that get room at a gate, and those that may follow them in a batch.
    candidates := pass_keys(departures, unblocked || surveyed.wanting_keys, asked)
      || case when surveyed.wanting_keys is null then candidates else without_keyless(candidates) end;
    moment := clock();
    gates := rooms_for(departures, candidates, moment);
    if gates is not null then
      waiting := waiting_at(gates, asked);
      skimmed := waiting.skimmed;
      candidates := candidates || waiting.jobs;
      behind := waiting_behind(departures, candidates, gates, asked);
      if behind is not null or needers is not null then
        candidates := each_once(candidates || behind);
      end if;
    end if;
    if asked.batches is not null and asked.wanted > 0 then
      followers := followers_of(candidates, asked);
      candidates := candidates || followers;
    end if;
    if behind is not null or followers is not null then
      gates := rooms_for(departures, candidates, moment);
    end if;
    reserved := case when gates is not null then reservations_at(gates) end;
    candidates := in_order(case when reserved is null then candidates else candidates || reserved end, asked);
    if gates is null then
      surveyed := survey(candidates, asked);
    end if;
  elsif needers is not null then
    candidates := in_order(candidates, asked);
  end if;

  decided := case
    when gates is null and needers is null and surveyed.all_start then
      row(null, null, surveyed.jobs, surveyed.places, null, null, asked.wanted - cardinality(surveyed.jobs), null)::decision
    else decide(candidates, gates, needers, asked)
  end;
  live_entries := live_entries + 8 * cardinality(candidates);
  if asked.rounds is not null or asked.prefer is not null or asked.batches is not null or asked.resume is not null then
    receipt := notes_for_worker(candidates, decided, asked);
  end if;
  if decided.starts is not null and has_lock() then
    again := refile(candidates, decided, gates, skimmed, reserved, moment, asked) or again;
  end if;
  if cardinality(decided.jobs) > 0 then
    leased := lease(decided, asked);
    jobs := leased.jobs;
    receipt := receipt || jsonb_build_object('claim', leased.claim, 'loans', decided.loans, 'remembered', leased.steps);
  end if;

  receipt := receipt || jsonb_build_object(
    'gated', gated, 'again', locked_out or again and decided.spare > 0,
    'contended', (locked_out or again) is not true and decided.spare > asked.wanted - asked.slots and cardinality(sources) > 0
      and cardinality(ready_sources(asked)) > 0
  );
end $$;

-- Wakes the jobs that these departures held up, for a caller that is no worker.
create function hand_on(departures departure[]) returns void
language plpgsql as $$
begin
  if cardinality(departures) > 0 then
    perform claim(departures, null, jsonb_populate_record(null::demand, '{"names": [], "slots": 0, "wanted": 0, "dig": 0}'));
    perform announce_chores();
  end if;
end $$;

-- What a claim must do about the jobs that it has found in lines. Most often nothing stands in their way, and all start.
create function survey(
  candidates candidate[], asked demand,
  out jobs bigint[], out places tid[], out wanting_keys bigint[], out first_gated integer, out gated boolean,
  out cut_short boolean, out all_start boolean
) language plpgsql stable as $$
begin
  select
    coalesce(array_agg(job) filter (where role is null), '{}'), array_agg(place) filter (where role is null),
    array_agg(job) filter (where wants_key is not null),
    min(ordinality) filter (where wants_key is not null or use_gates is not null or coalescing or keyed and asked.batches ? name),
    bool_or(role = 'horizon'),
    coalesce(sum(bytes) <= claim_bytes() and bool_and(
      case when role = 'horizon' then ordinality = cardinality(candidates) else ours and not coalescing and (
        ordinality <= asked.slots
          or ordinality <= asked.wanted and prefetchable and (asked.quick is null or name in (select unnest(asked.quick)))
      ) end
    ), true)
  into jobs, places, wanting_keys, first_gated, cut_short, all_start
  from unnest(candidates) with ordinality;
  gated := first_gated is not null;
  all_start := all_start and asked.batches is null;
end $$;

create function without_keyless(candidates candidate[]) returns candidate[]
language sql immutable as $$
  select array(select job.*::candidate from unnest(candidates) job where wants_key is null)
$$;

-- These candidates, with only the later row of a job that was found twice: for a handler that needs it, and in its line.
create function each_once(candidates candidate[]) returns candidate[]
language plpgsql immutable as $$
begin
  return array(
    select candidates[max(ordinality)] from unnest(candidates) with ordinality group by job, role = 'horizon' is true
    order by min(ordinality)
  );
end $$;

-- What a worker keeps track of from one claim to the next, or needs to form its batches.
create function notes_for_worker(candidates candidate[], decided decision, asked demand) returns jsonb
language plpgsql stable as $$
begin
  return (
    select jsonb_build_object(
      'nearby', count(*) filter (where locality = asked.prefer),
      'leaders', jsonb_object_agg(job, leader) filter (where leader is not null),
      'rounds', case when asked.rounds is not null then next_rounds(candidates, decided.jobs, asked) end,
      'fronts', case when asked.resume is not null then fronts_of(candidates) end
    )
    from unnest(candidates) where (role is null or role = 'follower') and (job in (select unnest(decided.jobs))) is true
  );
end $$;
