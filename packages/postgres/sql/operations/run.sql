-- Refuses a process whose code is too old for this schema. Version 1 does not say which it is.
create or replace function check_code(code integer) returns void
language plpgsql as $$
begin
  if coalesce(code, 1) < oldest_code() then
    raise 'this queue''s schema was migrated, and needs code for version % or later; upgrade @dispatchq/postgres',
      oldest_code() using errcode = 'DQ001';
  end if;
end $$;

-- A client stops listening after `patience` ms, and tries again. What it has given up on must not take effect.
create or replace function check_patience(patience float8) returns void
language plpgsql as $$
begin
  if clock_timestamp() > statement_timestamp() + patience * 0.8 * interval '1 millisecond' then
    raise 'gave up, as the client waits only % ms', patience using errcode = 'query_canceled';
  end if;
end $$;

-- The entry point of every operation but add. One round trip, one transaction. An operation is a function that
-- takes a request as jsonb and returns JSON.
--
-- It commits before it replies, so a client that freezes without reading its reply holds no lock.
create or replace procedure run(schema_name text, operation text, request jsonb, inout reply text)
language plpgsql as $$
declare
  patience float8 := request ->> 'patience';
  ignored text;
begin
  -- Each statement must see what was committed while the one before it waited for a lock.
  if current_setting('transaction_isolation') <> 'read committed' then
    commit;
    set transaction isolation level read committed;
  end if;

  -- Plans are kept for the life of a connection, so one made for an empty table must suit a full one.
  -- An assignment, unlike perform, is evaluated without starting the executor.
  ignored := set_config('search_path', quote_ident(schema_name) || ', pg_temp', true)
    || set_config('plan_cache_mode', 'force_generic_plan', true)
    || set_config('enable_seqscan', 'off', true)
    || set_config('enable_bitmapscan', 'off', true)
    || set_config('jit', 'off', true)
    || set_config('lock_timeout', coalesce(ceil(patience * 0.4), 0)::text, true);
  ignored := check_code((request -> 'code')::integer);

  if operation = 'exchange' then
    reply := exchange(request);
  else
    execute format('select %I.%I($1)', schema_name, operation) into reply using request;
  end if;
  ignored := check_patience(patience);
  commit;
end $$;
