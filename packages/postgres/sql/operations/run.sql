-- The entry point of every operation but add. One round trip, one transaction.
--
-- It commits before it replies, so a client that freezes without reading its reply holds no lock.
create or replace procedure run(schema_name text, operation text, request jsonb, inout reply text)
language plpgsql as $$
begin
  -- Each statement must see what was committed while the one before it waited for a lock.
  if current_setting('transaction_isolation') <> 'read committed' then
    commit;
    set transaction isolation level read committed;
  end if;

  -- Plans are kept for the life of a connection, so one made for an empty table must suit a full one.
  perform
    set_config('search_path', quote_ident(schema_name) || ', pg_temp', true),
    set_config('plan_cache_mode', 'force_generic_plan', true),
    set_config('enable_seqscan', 'off', true),
    set_config('enable_bitmapscan', 'off', true),
    set_config('jit', 'off', true);

  case operation
    when 'exchange' then reply := exchange(request);
    when 'succeed' then reply := to_json(record_successes(request));
    when 'outcomes' then reply := outcomes(request);
    when 'new_composition' then reply := nextval('ids') + (select last_value from composition_lead);
    when 'set_alone' then reply := to_json(set_alone(request));
    when 'retry' then reply := to_json(retry(request));
    when 'discard' then reply := to_json(discard_job(request));
    when 'get' then reply := get_job(request);
    when 'failed' then reply := list_failed(request);
    when 'stats' then reply := stats(request);
    when 'purge' then reply := to_json(purge());
    when 'channel' then reply := to_json(channel());
  end case;
  commit;
end $$;
