-- Takes departures out of the lines of their keys, and grants keys to the jobs that were next, and to those of `wanting`
-- that can have them. Returns the jobs that got theirs. None of these jobs has a row in lines afterwards: one that is
-- still blocked is woken by the departure that frees it. The cost does not depend on how many stand further back.
create function pass_keys(departures departure[], wanting bigint[], asked demand) returns candidate[]
language plpgsql as $$
declare
  read_before bigint := pg_stat_get_xact_tuples_returned('key_lines_pkey'::regclass);
  passed record;
  granted candidate[];
begin
  assert has_lock();
  if departures is not null then
    passed := pass_directly(departures, asked);
    granted := passed.granted;
    if passed.others is not null then
      wanting := wanting || free_keys(passed.others);
    end if;
    if pg_stat_get_xact_tuples_returned('key_lines_pkey'::regclass) - read_before > 2000 + 8 * cardinality(departures)
      and asked.resume is not null
    then
      perform raise_floors(array(select unnest(owns) from unnest(departures)));
    end if;
  end if;

  if cardinality(wanting) > 0 then
    granted := granted || grant_free(wanting, asked);
  end if;
  return granted;
end $$;

-- The common case, which the functions below would handle too, at three times the cost: a key goes from the first job in
-- its line straight to the second, and neither has another. held_keys stays as it is, and one probe finds both rows.
-- `others` are the remaining departures that have keys. Some have left their lines by then.
create function pass_directly(departures departure[], asked demand, out granted candidate[], out others departure[])
language plpgsql as $$
declare
  left_places tid[];
  in_lines tid[];
  keys bigint[];
begin
  with front as (
    select array_agg(place) filter (where job = gone) as places, array_agg(job) filter (where is_next) as successors,
      array_agg(job order by job) filter (where is_next and not trails) as with_rows
    from (
      select gone.job as gone, first_two.*, (first_two.turn, first_two.job) > (gone.turn, gone.job) as is_next
      from unnest(departures) gone, lateral (
        select ctid as place, turn, job, trails from key_lines
        where key = gone.owns[1] and exclusive and turn >= coalesce(
          case when asked.resume is not null then (select floor from held_keys where key = gone.owns[1]) end, -9223372036854775807
        )
        order by turn, job limit 2
      ) first_two
      where passes_directly(gone)
    ) in_line
  )
  select places, successor.* into left_places, granted, keys, in_lines from front, lateral (
    select array_agg(candidate_of(jobs, can_run(name, route, asked), null)), array_agg(owns[1]), array_agg((
      select ctid from lines
      where (line, name, route, rank, composition, job) = (0, jobs.name, jobs.route, -jobs.priority, jobs.composition, jobs.id)
    )) filter (where is_in(with_rows, id))
    from jobs where id = any(successors) and has_one_key(owns, shares) and is_eligible(jobs)
  ) successor;

  if left_places is not null then
    delete from key_lines where ctid = any(left_places);
  end if;
  if in_lines is not null then
    delete from lines where ctid = any(in_lines);
  end if;
  if cardinality(keys) is distinct from cardinality(departures) then
    select array_agg(gone.*::departure) into others from unnest(departures) gone
    where owns is not null and (passes_directly(gone) and owns[1] in (select unnest(keys))) is not true;
  end if;
end $$;

create function passes_directly(gone departure) returns boolean
language sql immutable as $$
  select gone.alone and has_one_key(gone.owns, gone.shares)
$$;

create function first_owner(of_key bigint, floor bigint) returns table (turn bigint, job bigint)
language sql stable as $$
  select turn, job from key_lines where key = of_key and exclusive and turn >= coalesce(floor, -9223372036854775807)
  order by turn, job limit 1
$$;

-- Takes departures out of their lines, gives back their keys, and returns the jobs that may be next on them.
-- The sharers that an owner held up can be any number, so all but the first are left in a note.
create function free_keys(departures departure[]) returns bigint[]
language plpgsql as $$
declare
  most_sharers constant integer := 1000;
  latest_turn bigint := greatest(microseconds(clock()), pg_sequence_last_value('turns'));
  owners bigint[];
  sharers bigint[];
begin
  delete from key_lines where ctid = any(array(
    select (select ctid from key_lines where (key, exclusive, turn, job) = (own.key, own.exclusive, gone.turn, gone.job))
    from unnest(departures) gone, holds_of(owns, shares) own where gone.turn is not null
  ));
  with freed as materialized (
    select given.key, owner_left, floor, held.owners - given.owners as owners, held.sharers - given.sharers as sharers,
      given.owners + given.sharers > 0 as changed
    from (
      select key, bool_or(exclusive) as owner_left,
        count(*) filter (where held_keys and exclusive) as owners, count(*) filter (where held_keys and not exclusive) as sharers
      from unnest(departures), holds_of(owns, shares) group by key
    ) given
    left join lateral (select * from held_keys where key = given.key offset 0) held on true
  ), idle as (
    delete from held_keys where key = any(array(select key from freed where freed.owners + freed.sharers = 0))
  ), still_held as (
    insert into held_keys select key, freed.owners, freed.sharers from freed where changed and freed.owners + freed.sharers <> 0
    on conflict (key) do update set owners = excluded.owners, sharers = excluded.sharers
  ), front as materialized (
    select freed.*, turn, job from freed left join first_owner(key, floor) on true where coalesce(freed.owners, 0) = 0
  )
  select
    array(select job from front where job is not null and coalesce(front.sharers, 0) = 0),
    array(
      select sharer.job from front, lateral (
        select job from key_lines where key = front.key and not exclusive and turn <= least(front.turn, latest_turn) offset 0
      ) sharer
      where owner_left and front.key < 0
    )
  into owners, sharers;
  perform leave_note('unblocked', sharers[most_sharers + 1:]);
  return owners || sharers[:most_sharers];
end $$;

-- Grants keys to those of these jobs that nothing keeps from them, and returns those.
create function grant_free(ids bigint[], asked demand) returns candidate[]
language plpgsql as $$
declare
  granted candidate[];
  winners bigint[];
begin
  select array_agg(candidate_of(jobs, can_run(name, route, asked), null)), array_agg(id) into granted, winners
  from jobs where id = any(ids) and is_eligible(jobs)
    and not exists (select from blocked_keys(jobs) offset 0);
  perform stop_wanting(ids);
  if winners is not null then
    perform hold_keys(winners);
  end if;
  return granted;
end $$;

-- Grants keys to the followers in a batch, which share them with their leaders.
create function grant_keys(ids bigint[]) returns void
language plpgsql as $$
begin
  if cardinality(ids) > 0 then
    perform stop_wanting(ids), hold_keys(ids);
  end if;
end $$;

create function stop_wanting(ids bigint[]) returns void
language plpgsql as $$
begin
  delete from lines where ctid = any(array(
    select place from jobs, row_of(jobs) where id = any(ids) and wants_key is not null
  ));
end $$;

create function hold_keys(ids bigint[]) returns void
language plpgsql as $$
begin
  assert has_lock();
  insert into held_keys as held (key, owners, sharers)
  select key, count(*) filter (where exclusive), count(*) filter (where not exclusive)
  from jobs, holds_of(owns, shares) where id = any(ids) group by key
  on conflict (key) do update set owners = held.owners + excluded.owners, sharers = held.sharers + excluded.sharers;
end $$;

-- While an old transaction is open, the front of a busy key's line fills with dead index entries, and a floor skips them.
-- It is raised only at a moment when no add is under way, as one that is may yet commit an earlier turn.
create function raise_floors(keys bigint[]) returns void
language plpgsql as $$
declare
  latest_turn bigint;
begin
  begin
    if pg_try_advisory_xact_lock(lock_number('key_lines')) then
      latest_turn := pg_sequence_last_value('turns');
    end if;
    raise sqlstate 'DQ000';
  exception when sqlstate 'DQ000' then
    -- Rolling the block back has freed the lock.
  end;
  update held_keys set floor = least((select turn from first_owner(key, floor)), latest_turn)
  where key = any(keys) and latest_turn is not null;
end $$;
