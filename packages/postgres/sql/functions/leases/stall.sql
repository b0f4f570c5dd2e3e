-- A handler that blocks its process for longer than a lease would lose every lease that it is given. So a job that has
-- done so gets longer ones, and so does everything else that its worker holds.

create function allow_stall(claimants text[], stall interval) returns void
language plpgsql set enable_seqscan = on as $$
begin
  update leases set due_at = due_at + 2 * stall - grace, grace = 2 * stall
  where ctid = any(array(select ctid from leases where worker = any(claimants) and grace < 2 * stall for update skip locked));
end $$;

-- A worker stood still for `stalled.ms` and lost the leases of `stalled.ids`, but lives: none of them crashed it.
-- `stalled.running` are those that had started, one of which may now be blocking another worker.
create function excuse_stall(stalled jsonb) returns void
language plpgsql set enable_seqscan = on as $$
declare
  running bigint[] := stalled ->> 'running';
  lasted interval := (stalled -> 'ms')::float8 * interval '1 millisecond';
begin
  assert has_lock();
  update jobs set
    lapses = greatest(lapses - 1, 0), stall = case when id = any(running) then greatest(stall, lasted) else stall end
  where ctid = any(array(select ctid from jobs where id = any((stalled ->> 'ids')::bigint[]) for update skip locked));
  perform allow_stall(array(select worker from leases where jobs && running), lasted);
end $$;
