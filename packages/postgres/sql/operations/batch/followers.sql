-- The rows of up to `most` jobs that stand right behind a running one, in order: those with its name, route, keys and
-- paths, and no other job between. The caller has lock_holds().
create or replace function followers_of(leader jobs, most integer) returns tid[]
language plpgsql stable as $$
declare
  chain bigint[] := array[leader.id];
  places tid[] := '{}';
  job record;
  answers bigint[];
  lacked bigint;
  limited boolean := false;
begin
  for job in
    select found.* from (
      select holds.job from holds where resource = leader.owns[1] and exclusive and turn > leader.turn order by turn limit most
    ) behind (id), lateral (
      select ctid as place, id, turn, owns, shares, line,
        state = 'blocked' and (name, route, owns) = (leader.name, leader.route, leader.owns)
          and lapses = 0 and not coalescing as alike
      from jobs where id = behind.id offset 0
    ) found
  loop
    exit when not job.alike;
    if job.shares is not null or cardinality(job.owns) > 1 then
      exit when exists (select from blockers(job.turn, job.owns, job.shares) blocker where blocker <> all(chain));
    end if;
    chain := chain || job.id;
    places := places || job.place;
    limited := limited or job.line is not null;
  end loop;

  answers := case when limited then find_lacks(places) end;
  lacked := (array_remove(answers, null))[1];
  return case when lacked is null then places else places[:array_position(answers, lacked) - 1] end;
end $$;

-- Leases the jobs that follow these on their keys, up to `size` with each and `room` in all. `leaders` maps each of
-- them to the job that it follows.
create or replace function lease_followers(
  ids bigint[], size integer, room integer, request jsonb, out took leased, out leaders jsonb
) language plpgsql as $$
declare
  most_bytes constant integer := 16 * 1024 * 1024;
  leader jobs;
  followers tid[];
  step leased;
begin
  leaders := '{}';
  for leader in
    select * from jobs where id = any(ids) and turn is not null and lapses = 0 order by -priority, composition, id
  loop
    exit when room <= 0 or octet_length(took.claimed) > most_bytes or not try_lock_holds();
    followers := followers_of(leader, least(size - 1, room));
    continue when cardinality(followers) = 0;
    step := lease(followers, cardinality(followers), request);
    took := combined(took, step);
    room := room - cardinality(followers);
    leaders := leaders || coalesce((select jsonb_object_agg(id, leader.id) from unnest(step.ids) id), '{}');
  end loop;
end $$;
