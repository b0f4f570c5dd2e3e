-- The key in once_values for a job's `unique` or `coalesce`, or null. No stored name holds a line break.
create function once_of(name text, unique_value text, coalesce_value text) returns uuid
language sql stable as $$
  select encode(substr(sha256(convert_to(
    name || chr(10) || coalesce('unique ' || unique_value, 'coalesce ' || coalesce_value), 'UTF8'
  )), 1, 16), 'hex')::uuid
$$;

create function value_hash_of(unique_value text, coalesce_value text) returns bigint
language sql stable as $$
  select hash_of(coalesce('unique ' || unique_value, 'coalesce ' || coalesce_value))
$$;

-- Whether the next add of a value makes a new job: its job ended long enough ago, is being cancelled, or is about to start.
create function is_over(taken once_values) returns boolean
language plpgsql stable as $$
begin
  return exists (select from ended_values where (once, job) = (taken.once, taken.job) and (expires_at <= clock()) is true)
    or is_cancelling(taken.job)
    or (select sealed from jobs where id = taken.job) is true
      and not exists (select from changes where job = taken.job and due_at > clock());
end $$;

-- Takes the values of a batch for the jobs with these ids. Returns for each row the job that has its value, which is
-- its own id unless another came first. It waits for open transactions that have taken the same, in one order.
create function take_values(batch json, ids bigint[], onces uuid[]) returns bigint[]
language plpgsql as $$
declare
  over bigint[];
  holders bigint[];
begin
  loop
    over := array(
      select taken.job from (select distinct unnest(onces) order by 1) given (once), lateral (
        select job from once_values where once = given.once and open and is_over(once_values) for update
      ) taken
    );
    if cardinality(over) > 0 then
      -- Asked again, as the transaction that had one locked may have moved its job.
      update once_values set open = false where once = any(onces) and job in (select unnest(over)) and is_over(once_values);
    end if;

    with given as (
      select once, min(id) as job, bool_or("coalesce" is not null) as coalescing,
        (array_agg(awaited order by id))[1] is true as awaited,
        (array_agg(payload order by id desc) filter (where "coalesce" is not null))[1]::json as payload
      from rows from (
        unnest(ids), unnest(onces), json_to_recordset(batch) as ("coalesce" text, awaited boolean, payload text)
      ) job (id, once, "coalesce", awaited, payload)
      where once is not null group by once
    ), uniques as (
      -- This locks no row that is there already.
      insert into once_values (once, job, awaited) select once, job, awaited from given where not coalescing order by once
      on conflict do nothing
    )
    insert into once_values (once, job, awaited, payload)
    select once, job, awaited, payload from given where coalescing order by once
    on conflict (once) where open do update set payload = excluded.payload;

    -- A caller's old snapshot may still show a job that has given the value up.
    holders := array(
      select case when once is null then id else (select max(job) from once_values where once = given.once and open) end
      from unnest(ids, onces) given (id, once)
    );
    -- A job that had a value may have been discarded between the last two statements.
    exit when array_position(holders, null) is null;
  end loop;
  return holders;
end $$;

-- As take_values, but returns null rather than wait, since other adds share this connection.
create function try_take_values(batch json, ids bigint[], onces uuid[]) returns bigint[]
language plpgsql set lock_timeout = 2 as $$
begin
  return take_values(batch, ids, onces);
exception when lock_not_available then
  return null;
end $$;

-- The payload of a job that is coalescing.
create function latest_payload(of_once uuid, job_id bigint) returns json
language plpgsql stable as $$
begin
  return (select payload from once_values where (once, job) = (of_once, job_id));
end $$;
