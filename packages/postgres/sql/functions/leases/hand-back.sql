-- Lets jobs that their worker did not run to the end be claimed again, counting nothing against them.
create function hand_back(struck bigint[]) returns departure[]
language plpgsql as $$
declare
  ids bigint[] := array(select id from jobs where id = any(struck) and not cancelled);
  departures departure[];
begin
  assert has_lock();
  update jobs set prime_suspect = false where id = any(ids) and prime_suspect;
  departures := step_back(ids);
  perform enqueue_stored(ids);
  return departures;
end $$;

-- Ends the leases that a worker was given between two rounds, in exchanges whose replies it never got. Returns their jobs.
create function strike_unheard(claimant text, answered bigint, this_round bigint) returns bigint[]
language plpgsql set enable_seqscan = on as $$
declare
  ids bigint[];
begin
  with unheard as (delete from leases where worker = claimant and round > answered and round < this_round returning jobs)
  select array(select unnest(jobs) from unheard) into ids;
  return ids;
end $$;
