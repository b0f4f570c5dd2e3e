-- Removes jobs that were cancelled while they ran, now that they no longer do, and returns the holds that they give up.
create or replace function remove_cancelled(ids bigint[]) returns holds[]
language plpgsql as $$
declare
  released holds[];
begin
  with removed as (delete from jobs where id = any(ids) and cancelled returning id, turn, owns, shares)
  select array_agg(hold) into released from removed, holds_of(id, removed.turn, owns, shares) hold;
  return released;
end $$;

-- Records how a worker's runs ended: `request.succeeded`, `failed` and `returned`. The caller has lock_holds() if any
-- has keys. `freed` is as in next_in_line, `needed` as in succeed, and `spent` lists the jobs that failed for good.
-- `refused` lists the tokens of leases that no longer stood, and `dropped` those of cancelled jobs.
-- An outcome that is sent twice, because the first reply was lost, is in neither.
create or replace function record_outcomes(
  request jsonb,
  out readied bigint[], out freed tid[], out spent bigint[], out needed bigint[], out refused bigint[], out dropped bigint[]
) language plpgsql as $$
declare
  step record;
  recorded integer := 0;
  released holds[];
  cancelled_ids bigint[];
begin
  if request ? 'succeeded' then
    step := succeed(request -> 'succeeded', request -> 'retention');
    recorded := step.recorded;
    released := step.released;
    needed := step.needed;
  end if;
  if request ? 'failed' then
    step := fail(request -> 'failed', request ->> 'worker');
    recorded := recorded + step.recorded;
    released := released || step.released;
    spent := step.spent;
  end if;
  if request ? 'returned' then
    readied := hand_back((request #>> '{returned,ids}')::bigint[], (request #>> '{returned,tokens}')::bigint[]);
    recorded := recorded + cardinality(readied);
  end if;

  if recorded < (request -> 'outcomes')::integer then
    select
      array_agg(lease.id) filter (where job.cancelled),
      array_agg(lease.token) filter (where ended.discarded),
      array_agg(lease.token) filter (where ended.discarded is null and job.recorded is not true)
    into cancelled_ids, dropped, refused
    from unnest(array['succeeded', 'failed', 'returned']) kind
    cross join unnest((request -> kind ->> 'ids')::bigint[], (request -> kind ->> 'tokens')::bigint[]) lease (id, token)
    left join lateral (
      select cancelled, worker is null as recorded from jobs where id = lease.id and token = lease.token offset 0
    ) job on true
    left join lateral (
      select discarded from finished where span @> lease.id and lease.token = any(tokens) limit 1
    ) ended on true;
    released := released || remove_cancelled(cancelled_ids);
  end if;
  freed := release_holds(released, at_front => not request ? 'batches');
end $$;
