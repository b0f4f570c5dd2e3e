-- For each of these jobs that may lead a batch, the jobs right behind it on its keys: those with its name, route and
-- keys, and no other job between. Each takes its leader's place in the order.
create function followers_of(candidates candidate[], asked demand) returns candidate[]
language plpgsql stable as $$
declare
  left_to_read integer := 2500;
  leader record;
  behind jobs;
  follower candidate;
  followers candidate[];
  last_in_chain bigint;
begin
  assert has_lock();
  for leader in
    select job.id, job.turn, job.owns, given.rank, given.composition, given.locality, given.name, given.route
    from unnest(in_order(candidates, asked)) given, lateral (select *, jobs as stored from jobs where id = given.job offset 0) job
    where given.ours and given.role is null and given.batchable and given.keyed and asked.batches ? given.name
      -- An add that committed after it got its keys may stand ahead of it, and must not be overtaken by later ones.
      and not exists (select from holds_of(job.owns, job.shares), look_ahead(job.stored, key, exclusive) where is_behind offset 0)
  loop
    exit when left_to_read <= 0;
    last_in_chain := leader.id;
    for behind in
      select job.* from (
        select job as id from key_lines where key = leader.owns[1] and exclusive and (turn, job) > (leader.turn, leader.id)
        order by turn, job limit least((asked.batches -> leader.name)::integer - 1, left_to_read)
      ) next, lateral (select * from jobs where id = next.id offset 0) job
    loop
      exit when (behind.name, behind.route, behind.owns) <> (leader.name, leader.route, leader.owns)
        or behind.lapses > 0 or behind.coalescing or not is_eligible(behind);
      if not has_one_key(behind.owns, behind.shares) then
        exit when not follows_closely(behind, last_in_chain);
      end if;
      follower := candidate_of(behind, true, null);
      follower.role := 'follower';
      follower.leader := leader.id;
      follower.rank := leader.rank;
      follower.composition := leader.composition;
      follower.locality := leader.locality;
      followers := followers || follower;
      last_in_chain := behind.id;
      left_to_read := left_to_read - 1;
    end loop;
  end loop;
  return followers;
end $$;

-- Whether, on each of a job's keys and paths, the nearest job that it waits for is `previous`, if any.
create function follows_closely(follower jobs, previous bigint) returns boolean
language plpgsql stable as $$
declare
  ahead jobs := (select jobs from jobs where id = previous);
begin
  return follower.shares is not distinct from ahead.shares and not exists (
    select from holds_of(follower.owns, follower.shares) own, lateral (
      select from key_lines where key = own.key and exclusive = any(array[true, not own.exclusive])
        and (turn, job) > (ahead.turn, ahead.id) and (turn, job) < (follower.turn, follower.id)
      limit 1
    ) between_them
  );
end $$;
