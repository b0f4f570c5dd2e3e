-- When apply_changes next has something to do.
create function next_change() returns timestamptz
language plpgsql stable as $$
begin
  return (select apply_at from changes order by apply_at limit 1);
end $$;

-- Does what callers have asked of a batch of jobs.
create function apply_changes(request jsonb) returns departure[]
language plpgsql as $$
declare
  moment timestamptz := clock();
  ids bigint[] := array(
    select distinct job from (select job from changes where apply_at <= moment order by apply_at limit 1000) due
  );
  locked bigint[];
  busy bigint[];
  doomed bigint[];
  altered bigint[];
  times timestamptz[];
  departures departure[];
begin
  assert has_lock();
  if cardinality(ids) = 0 then
    return null;
  end if;
  locked := lock_jobs(ids);
  busy := array(select id from jobs where id = any(ids) and not cancelled except select unnest(locked));
  update changes set apply_at = from_now(50) where job = any(busy);

  -- A cancel may be committed at any moment, but no other change to a job that is locked.
  with asked as (
    delete from changes where job = any(array(select unnest(ids) except select unnest(busy))) and cancels returning job
  )
  select array(select job from asked intersect select unnest(locked)) into doomed;
  -- A time that had come when it was asked for leaves a job that was due where it is.
  select array_agg(job), array_agg(case when puts_off or (select due_at is not null from jobs where id = job) then time end)
  into altered, times from (
    select job, (array_agg(due_at order by number desc) filter (where due_at is not null))[1] as time,
      bool_or(due_at > apply_at) as puts_off
    from changes
    where job = any(array(select unnest(locked) except select unnest(doomed))) and not cancels group by job
  ) latest;

  if altered is not null then
    departures := withdraw(altered, true);
    perform take_options(altered);
    perform set_times(altered, times);
    perform put_back(altered);
  end if;
  delete from changes where job = any(array(select unnest(ids) except select unnest(busy))) and not cancels;
  return departures || discard_jobs(doomed, request);
end $$;

-- Gives coalescing jobs the latest of each option that their changes have. The fields are those of src/jobs/row.ts.
create function take_options(ids bigint[]) returns void
language plpgsql as $$
begin
  update jobs set
    (composition, renumber, priority, route, locality, hold_on_failure, max_crashes, keep, on_failure, wait_timeout, start_by,
      use_limits, use_gates, use_amounts, details) = (
      select coalesce(given.composition, jobs.composition), renumber and given.composition is null,
        coalesce(given.priority, jobs.priority), coalesce(given.route, jobs.route), coalesce(given.locality, jobs.locality),
        coalesce(hold, hold_on_failure), coalesce(given.crashes, max_crashes), coalesce(given.keep, jobs.keep),
        coalesce("onFailure", on_failure), coalesce("waitTimeout", wait_timeout),
        coalesce(case when due_at is null then coalesce(since, added_at) + milliseconds("waitTimeout") end, start_by),
        coalesce(limits, use_limits), coalesce(gates, use_gates), coalesce(amounts, use_amounts),
        with_details(jobs.details, array(select options ->> 'details' from changes where job = jobs.id order by number))
      from jsonb_to_record((
        select jsonb_object_agg(key, value order by number) from changes, jsonb_each(options) where job = jobs.id
      )) given (
        composition bigint, priority float8, route text, locality text, hold boolean, crashes integer, keep float8,
        "onFailure" text, "waitTimeout" float8, uses json
      ), read_uses(uses)
    )
  where id = any(ids);
  perform raise_lead(lead) from (select max(lead_for(composition, id)) as lead from jobs where id = any(ids)) given
  where lead > coalesce(pg_sequence_last_value('composition_lead'), 0);
end $$;

-- Applies changes for a process that may have no worker, and tells whether there may be many more.
-- With `request.retry`, those that were put off are due at once, since their jobs may have come free.
create function catch_up(request jsonb) returns json
language plpgsql as $$
declare
  moment timestamptz;
begin
  perform take_lock();
  moment := clock();
  if (request -> 'retry')::boolean then
    update changes set apply_at = moment where apply_at > moment;
  end if;
  perform hand_on(apply_changes(request));
  perform announce_chores();
  return to_json(next_change() <= moment is true);
end $$;

-- Whether a read would miss changes, which this role may apply.
create function is_behind() returns boolean
language sql as $$
  select next_change() is not null
    and has_table_privilege('jobs', 'update') and not current_setting('transaction_read_only')::boolean
$$;
