-- Begins every call. The lock makes it wait out a migration here, and not inside a function that is being replaced.
-- `code` is the schema version that the caller was written for; version 1 does not say.
create function begin_call(code integer, patience float8) returns text
language plpgsql as $$
declare
  -- An assignment, unlike perform, is evaluated without starting the executor.
  ignored text := case when patience is not null then set_config('lock_timeout', ceil(patience * 0.4)::text, true) end;
begin
  lock jobs in access share mode;
  if coalesce(code, 1) < oldest_code() then
    raise '%', upgrade_advice() using errcode = 'DQ001';
  end if;
  return null;
end $$;

create function upgrade_advice() returns text
language sql stable as $$
  select format('this queue''s schema was migrated, and needs code for version %s or later; upgrade @dispatchq/postgres',
    oldest_code())
$$;

-- A client stops listening after `patience` ms, and tries again. What it has given up on must not take effect.
-- A caller's own transaction gives no patience, and keeps its own timeouts.
create function check_patience(patience float8) returns void
language plpgsql as $$
begin
  if clock_timestamp() > statement_timestamp() + patience * 0.8 * interval '1 millisecond' then
    raise 'gave up, as the client waits only % ms', patience using errcode = 'query_canceled';
  end if;
end $$;

-- The entry point of all but an add in a caller's transaction. One round trip, one transaction. An operation is a
-- function that takes a request as jsonb and returns JSON. An add's `batch` comes apart, as jsonb is slow to build.
--
-- It commits before it replies, so a client that freezes without reading its reply holds no lock.
create procedure run(schema_name text, operation text, request jsonb, inout reply text, batch json default null)
language plpgsql as $$
declare
  code integer := request -> 'code';
  patience float8 := request ->> 'patience';
  ignored text;
begin
  -- Each statement must see what was committed while the one before it waited for a lock.
  if current_setting('transaction_isolation') <> 'read committed' then
    commit;
    set transaction isolation level read committed;
  end if;

  ignored := set_config('search_path', quote_ident(schema_name) || ', pg_temp', true);
  if batch is not null then
    reply := case operation
      when 'add_plain_jobs' then add_plain_jobs(batch, code, patience) else add_jobs(batch, code, patience)
    end;
    return;
  elsif operation = 'outcomes' and coalesce(code, 1) < 4 then
    -- The calls of such code would wait out an error for ever.
    reply := refuse_outcomes(request);
    return;
  end if;

  -- Plans are kept for the life of a connection, so one made for an empty table must suit a full one.
  ignored := set_config('plan_cache_mode', 'force_generic_plan', true)
    || set_config('enable_seqscan', 'off', true)
    || set_config('enable_bitmapscan', 'off', true)
    || set_config('jit', 'off', true)
    || begin_call(code, patience);
  if operation = 'exchange' then
    reply := exchange(request);
  elsif request ? 'current' and is_behind() then
    reply := '"behind"';
  else
    execute format('select %I.%I($1)', schema_name, operation) into reply using request;
  end if;
  ignored := check_patience(patience);
  commit;
end $$;
