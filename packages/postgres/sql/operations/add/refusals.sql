-- Why rows of a batch cannot be added, in order, or null if all can.
create or replace function refusals(batch json) returns json
language plpgsql stable as $$
begin
  return (
    select json_agg(json_build_object('index', ordinality - 1, 'reason', reason, 'subject', subject, 'most', most))
    from rows from (json_to_recordset(batch) as (
      name text, owns text, awaited boolean, "unique" text, "coalesce" text, after text, uses json, under text
    )) with ordinality job, lateral (
      select case when named.name is null then 'limit' else 'amount' end, use."limit", least(concurrency, rate_limit)
      from json_to_recordset(uses) use ("limit" text, amount float8)
      left join lateral (select * from limits where name = use."limit" offset 0) named on true
      where uses is not null and (named.name is null or amount > least(concurrency, rate_limit))
      union all
      select 'after', needed::text, null from unnest(after::bigint[]) needed
      where after is not null
        and not exists (select from jobs where id = needed offset 0)
        and not exists (select from finished where span @> needed and needed = any(ids) offset 0)
      union all
      -- Callers that held a limit while their children waited for it, or for another's key, could wait for ever.
      select 'deadlock', held.name, null from limits held
      where under is not null and held.name = any(under::text[]) and held.concurrency is not null and (
        owns is not null or exists (
          select from json_to_recordset(uses) use ("limit" text) join limits on limits.name = use."limit"
          where limits.concurrency is not null
        )
      )
      union all
      select 'uncalled', taken.job::text, null from once_values taken
      where job.awaited and once = once_of(job.name, "unique", "coalesce") and not taken.awaited
        and coalesce(expires_at > clock_timestamp(), true)
      limit 1
    ) refusal (reason, subject, most)
  );
end $$;
