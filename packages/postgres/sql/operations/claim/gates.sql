-- Leases those of these locked jobs that may start: their limits have room, and no open transaction is replacing
-- their payload. The others leave jobs_ready.
create or replace function lease_gated(picked tid[], request jsonb) returns leased
language plpgsql as $$
declare
  passed tid[] := picked;
  coalescing_any boolean;
  unchecked boolean;
  answers bigint[];
  result leased;
begin
  -- To wait for the lock now, with rows locked, could deadlock. The worker asks for it first next time.
  if not try_lock_holds() then
    result := lease_jobs(array(
      select place from unnest(picked) place where (select line is null and not coalescing from jobs where ctid = place)
    ), request);
    result.keys := '{}';
    result.again := true;
    return result;
  end if;

  -- A job that is still in its line comes straight from open_lines, which found room for it.
  select array_agg(line) filter (where line is not null), bool_or(coalescing), bool_or(line is not null and state <> 'limited')
  into result.lines, coalescing_any, unchecked from jobs where ctid = any(picked);
  if coalescing_any then
    passed := put_off_changing(passed);
  end if;
  result.keys := '{}';
  if unchecked then
    answers := find_lacks(passed);
    result.keys := array_remove(answers, null);
    if cardinality(result.keys) > 0 then
      update jobs set state = 'limited', lacks = job.lacks from unnest(passed, answers) job (place, lacks)
      where ctid = place and job.lacks is not null;
      passed := array(select place from unnest(passed, answers) job (place, lacks) where lacks is null);
    end if;
  end if;
  if result.lines is not null then
    result.keys := result.keys || charge(passed);
  end if;
  if coalescing_any then
    passed := stop_coalescing(passed);
  end if;

  result.again := cardinality(passed) < cardinality(picked);
  return combined(result, lease_jobs(passed, request));
end $$;
