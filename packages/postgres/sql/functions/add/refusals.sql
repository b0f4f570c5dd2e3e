-- Why rows of a batch cannot be added, in order, or null if all can.
create function refusals(batch json) returns json
language plpgsql stable as $$
begin
  return (
    select json_agg(json_build_object('index', ordinality - 1, 'reason', reason, 'subject', subject, 'most', most))
    from rows from (json_to_recordset(batch) as (
      name text, owns text, awaited boolean, "unique" text, "coalesce" text, after text, uses json, under text
    )) with ordinality job, lateral (
      select case when is_set then 'amount' else 'limit' end, use."limit", least(concurrency, rate_limit)
      from json_to_recordset(uses) use ("limit" text, key text, amount float8),
        gate_numbered(gate_of(use."limit", use.key), use."limit")
      where uses is not null and (not is_set or amount > least(concurrency, rate_limit))
      union all
      select 'after', needed::text, null from not_on_record(after::bigint[]) needed where after is not null
      union all
      -- Callers that held a limit while their children waited for it, or for another's key, could wait for ever.
      select 'deadlock', held, null from unnest(under::text[]) held, limit_named(held)
      where under is not null and is_bounded and (
        owns is not null or exists (
          select from json_to_recordset(uses) use ("limit" text), limit_named(use."limit") own where own.is_bounded
        )
      )
      union all
      select 'uncalled', taken.job::text, null from once_values taken
      where job.awaited and once = once_of(job.name, "unique", "coalesce") and open and not taken.awaited and not is_over(taken)
      limit 1
    ) refusal (reason, subject, most)
  );
end $$;
