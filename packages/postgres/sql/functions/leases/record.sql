-- Records what a worker says of its leases. `spent` lists the jobs that failed for good, `needed` says whether others
-- come after a job that ended, and `receipt` is the Acknowledgement of src/worker/protocol.ts.
create function record_outcomes(
  request jsonb, out departures departure[], out spent bigint[], out needed boolean, out receipt jsonb
) language plpgsql as $$
declare
  step record;
  recorded integer := 0;
  -- The jobs whose leases stood.
  ended bigint[];
  struck bigint[];
begin
  receipt := '{}';
  if request ? 'progress' then
    perform note_progress(request -> 'progress');
  end if;
  if request ? 'steps' then
    receipt := record_steps(request -> 'steps');
  end if;
  if request ? 'succeeded' then
    ended := strike(request -> 'succeeded');
    step := succeed(ended, request -> 'succeeded', request);
    recorded := step.recorded;
    departures := step.departures;
    needed := step.needed;
  end if;
  if request ? 'failed' then
    struck := strike(request -> 'failed');
    step := fail(struck, request -> 'failed', request ->> 'worker');
    ended := ended || struck;
    recorded := recorded + step.recorded;
    departures := departures || step.departures;
    spent := step.spent;
    if request -> 'failed' ? 'forget' then
      perform forget_steps(struck, request #> '{failed,forget}');
    end if;
  end if;
  if request ? 'suspended' then
    struck := strike(request -> 'suspended');
    ended := ended || struck;
    departures := departures || suspend(struck);
  end if;
  if request ? 'premature' then
    perform wake_early(request -> 'premature');
  end if;
  if request ? 'returned' then
    struck := strike(request -> 'returned');
    ended := ended || struck;
    if request -> 'returned' ? 'started' then
      update jobs set wait_timeout = null, start_by = null
      where id = any(array(select unnest(struck) intersect select unnest((request #>> '{returned,started}')::bigint[])));
    end if;
    departures := departures || hand_back(struck);
  end if;
  if request ? 'answered' then
    struck := strike_unheard(request ->> 'worker', (request -> 'answered')::bigint, (request -> 'round')::bigint);
    ended := ended || struck;
    departures := departures || hand_back(struck);
  end if;

  if recorded < cardinality(ended) then
    departures := departures || remove_cancelled(ended);
  end if;
  if recorded < (request -> 'outcomes')::integer then
    receipt := receipt || unrecorded(request);
  end if;
  if request ? 'stalled' then
    perform excuse_stall(request -> 'stalled');
  end if;
  if request ? 'renew' then
    receipt := receipt || jsonb_build_object(
      'renewed', renew((request ->> 'renew')::bigint[], (request -> 'term')::float8, false, request ? 'stuck')
    );
  end if;
  if request ? 'abandon' then
    perform renew((request ->> 'abandon')::bigint[], (request -> 'lease')::float8, true, false);
  end if;
  if request ? 'check' then
    receipt := receipt || jsonb_build_object('cancelled', cancelled_among((request ->> 'check')::bigint[]));
  end if;
end $$;

create function departure_of(job jobs, turn bigint, held_keys boolean, held_room boolean, alone boolean default false)
returns departure
language sql immutable as $$
  select row(
    job.id, turn, held_keys, held_room, alone, job.owns, job.shares, job.use_gates, short_amounts(job.use_amounts),
    case when not held_room or 0 = any(job.use_amounts) then job.use_limits end
  )::departure
$$;

-- Whether a job's departure concerns any other.
create function is_gated(job jobs) returns boolean
language sql immutable as $$
  select job.owns is not null or job.use_gates is not null
$$;

-- Removes those of these jobs that were cancelled while they ran, now that they no longer do.
create function remove_cancelled(ids bigint[]) returns departure[]
language plpgsql as $$
declare
  removed bigint[];
  departures departure[];
begin
  with gone as (
    delete from jobs where id = any(ids) and cancelled returning id, is_gated(jobs), departure_of(jobs, turn, true, true)
  )
  select array_agg(id), array_agg(departure_of) filter (where is_gated) into removed, departures from gone;
  -- Their handlers may have called more jobs since.
  perform leave_note('needed', array(select distinct parent from jobs where parent = any(removed)));
  return departures;
end $$;

-- The tokens of the successes and failures in a request that did not count: `dropped` for cancelled jobs, and `refused`
-- for leases that no longer stood. An outcome that is sent twice, because the first reply was lost, is in neither.
create function unrecorded(request jsonb) returns jsonb
language plpgsql stable as $$
declare
  ids bigint[] := (request #>> '{succeeded,ids}')::bigint[] || (request #>> '{failed,ids}')::bigint[];
  tokens bigint[] := (request #>> '{succeeded,tokens}')::bigint[] || (request #>> '{failed,tokens}')::bigint[];
  discarded bigint[];
  counted bigint[];
begin
  select array_agg(id order by id) filter (where job.discarded), array_agg(token order by token) filter (where token is not null)
  into discarded, counted
  from (
    select id, token, job.discarded from finished_among(ids) job union all select id, token, false from jobs where id = any(ids)
  ) job;
  return (
    select jsonb_build_object(
      'dropped', array_agg(token) filter (where is_in(discarded, id)),
      'refused', array_agg(token) filter (where not is_in(discarded, id) and not is_in(counted, token))
    )
    from unnest(ids, tokens) outcome (id, token)
  );
end $$;
