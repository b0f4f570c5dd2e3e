-- When a finished job is to be removed. Its caller gets a minute to fetch the result, whatever the retention.
create or replace function expiry(retention jsonb, awaited boolean) returns timestamptz
language sql stable as $$
  select now() + greatest(retention::float8, case when awaited then 60000 end) * interval '1 millisecond'
$$;

-- Moves jobs whose leases still stand to finished. `leases.results` maps the ids of calls to their results.
-- `needed` lists those that other jobs come after.
create or replace function succeed(
  leases jsonb, retention jsonb, out recorded integer, out released holds[], out needed bigint[]
) language plpgsql as $$
declare
  ended_ids bigint[] := leases ->> 'ids';
  ended_tokens bigint[] := leases ->> 'tokens';
  results jsonb := leases -> 'results';
  calls bigint[];
  onces uuid[];
begin
  with ended as (
    delete from jobs
    where id = any(ended_ids) and token = token_for(id, ended_ids, ended_tokens) and worker is not null and not cancelled
    returning id, token, name, awaited, turn, owns, shares, once, has_dependants
  ), kept as (
    insert into finished (span, ids, tokens, expires_at, discarded, name, names, result)
    select
      int8range(min(id), max(id), '[]'), array_agg(id), array_agg(token), expiry(retention, call is not null),
      false, case when min(name) = max(name) then min(name) end, case when min(name) < max(name) then array_agg(name) end,
      (results ->> call::text)::json
    from (select *, case when awaited then id end as call from ended) job
    group by call
  )
  select
    count(*),
    array_agg(id) filter (where awaited),
    array_agg(id) filter (where has_dependants),
    array_agg(once) filter (where once is not null),
    array(select hold from ended, holds_of(id, ended.turn, owns, shares) hold where ended.turn is not null)
  into recorded, calls, needed, onces, released from ended;

  if onces is not null then
    update once_values set expires_at = expiry(retention, awaited) where once = any(onces);
  end if;
  if needed is not null then
    perform check_later('jobs', needed);
  end if;
  if calls is not null then
    perform announce(json_build_object('ended', id)) from unnest(calls) id;
  end if;
end $$;
