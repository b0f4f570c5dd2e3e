-- Each key and path node is a first-come readers-writer lock. A job has rows in key_lines from when it joins their lines
-- until it ends. It gets its keys when no earlier row conflicts with one of its own, and no holder does: an add that
-- commits late may have an earlier turn than a job that already runs.

create function holds_of(owns bigint[], shares bigint[]) returns table (key bigint, exclusive boolean)
language sql immutable as $$
  select unnest(owns), true union all select unnest(shares), false
$$;

-- A job's rows in key_lines.
create function places_of(own jobs) returns table (place tid)
language sql stable as $$
  select (select ctid from key_lines where (key, exclusive, turn, job) = (hold.key, hold.exclusive, own.turn, own.id))
  from holds_of(own.owns, own.shares) hold where own.turn is not null
$$;

-- Only paths can be shared, so such a job stands in one line, which has no sharers.
create function has_one_key(owns bigint[], shares bigint[]) returns boolean
language sql immutable as $$
  select shares is null and cardinality(owns) = 1
$$;

-- Whether a job in line would use its keys. One that waits for a time, or has failed, only keeps its place.
create function is_eligible(job jobs) returns boolean
language sql immutable as $$
  select job.turn is not null and job.due_at is null and job.failed_at is null
$$;

create function microseconds(moment timestamptz) returns bigint
language sql stable as $$
  select (extract(epoch from moment) * 1000000)::bigint
$$;

-- Draws so many turns, and returns the one before the first. A turn is the time in microseconds, kept from ever going
-- back, so a delayed job can take its place at once: behind all that are added before it is due.
-- It runs as the schema's owner, so that a role needs no right to set sequences.
create function draw_turns(count integer) returns bigint
language plpgsql security definer set search_path from current as $$
declare
  -- Shows raise_floors that an add is under way.
  ignored text := pg_advisory_xact_lock_shared(lock_number('key_lines'));
begin
  return raise_sequence('turns', microseconds(clock()), count);
end $$;

-- Puts those of these jobs that have keys and no turn at the backs of their lines, in this order.
create function join_key_lines(ids bigint[]) returns void
language plpgsql as $$
declare
  joining bigint[] := array(
    select id from unnest(ids) id where (select owns is not null and turn is null from jobs where jobs.id = id.id)
  );
  last_turn bigint := case when cardinality(joining) > 0 then draw_turns(cardinality(joining)) end;
begin
  if last_turn is not null then
    with turned as (
      update jobs set turn = last_turn + number from unnest(joining) with ordinality given (id, number)
      where ctid = (select ctid from jobs where id = given.id offset 0)
      returning jobs.id, turn, owns, shares
    )
    insert into key_lines (key, exclusive, turn, job) select key, exclusive, turn, id from turned, holds_of(owns, shares);
  end if;
end $$;

-- Moves jobs that have had their keys to the fronts of their lines, in their order, so that each runs again before any other.
create function keep_places(ids bigint[]) returns void
language plpgsql as $$
declare
  front constant bigint := 1::bigint << 62;
begin
  assert has_lock();
  with turned as (
    update jobs set turn = turn - front where id = any(ids) and turn >= 0 returning id, turn + front as turn, owns, shares
  ), own as materialized (
    select id, turn, key, exclusive from turned, holds_of(owns, shares)
  ), lowered as (
    update held_keys set floor = null where key = any(array(select key from own)) and floor is not null
  )
  update key_lines set turn = turn - front, trails = false where ctid = any(array(
    select (select ctid from key_lines where (key, exclusive, turn, job) = (own.key, own.exclusive, own.turn, own.id)) from own
  ));
end $$;

-- Whether an earlier job in the line of one of a job's keys conflicts with it. O(log n). Looking back from the job avoids
-- the dead index entries at the front of the line.
create function look_ahead(own jobs, of_key bigint, owning boolean) returns table (is_behind boolean)
language sql stable as $$
  select (
    select true from key_lines where key = of_key and exclusive and (turn, job) < (own.turn, own.id)
    order by turn desc, job desc limit 1
  ) or owning and of_key < 0 and (
    select true from key_lines where key = of_key and not exclusive and (turn, job) < (own.turn, own.id)
    order by turn desc, job desc limit 1
  )
$$;

-- Those of a job's keys that a holder or an earlier job keeps from it.
create function blocked_keys(own jobs) returns table (key bigint, exclusive boolean)
language sql stable as $$
  select hold.* from holds_of(own.owns, own.shares) hold, look_ahead(own, hold.key, hold.exclusive)
  where (select owners > 0 or hold.exclusive and sharers > 0 from held_keys where key = hold.key) or is_behind
$$;

-- The jobs at the head of a key's line that keep one of them from it: an owner, or up to ten sharers.
create function head_of_line(of_key bigint, owning boolean, own_id bigint) returns bigint[]
language plpgsql stable set enable_seqscan = off as $$
declare
  owner record;
  sharers bigint[];
begin
  -- If its own row is first, its add committed late, and the holder stands behind it.
  for owner in
    (select turn, job from key_lines where key = of_key and exclusive order by turn, job limit 2)
    union all select 9223372036854775807, null
  loop
    sharers := array(
      select job from key_lines where owning and key = of_key and not exclusive and turn < owner.turn order by turn, job limit 10
    );
    exit when cardinality(sharers) > 0 or owner.job <> own_id;
  end loop;
  return coalesce(nullif(sharers, '{}'), array_remove(array[owner.job], null));
end $$;
