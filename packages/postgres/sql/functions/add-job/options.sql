-- The twins of what src/jobs/encode.ts and the core package do with the options that have parts.

create function route_of(lane text, engines text[]) returns text
language plpgsql stable as $$
declare
  names text[] := array(
    select distinct stored_name('each of engines', engine) collate "C" from unnest(engines) engine order by 1
  );
begin
  perform require(lane in ('io', 'compute'), 'lane', '"io" or "compute"');
  perform require(
    engines is null or cardinality(names) > 0 and array_position(names, null) is null,
    'engines', 'an array of at least one name'
  );
  perform require(octet_length(to_json(names)::text) <= 1024, 'engines', 'at most 1024 bytes in all');
  return to_json(coalesce(lane, 'io') || names);
end $$;

create function check_retry(retry jsonb) returns void
language plpgsql immutable strict as $$
begin
  perform check_fields('retry', retry, '{attempts,delay,factor,maxDelay,jitter}');
  perform require(
    coalesce((retry -> 'attempts')::text ~ '^[1-9][0-9]{0,14}$', false), 'retry.attempts', 'an integer of at least 1'
  );
  perform
    check_number('retry.delay', retry -> 'delay', 0, 2147483647),
    check_number('retry.maxDelay', retry -> 'maxDelay', 0, 2147483647),
    check_number('retry.factor', retry -> 'factor', 1),
    check_number('retry.jitter', retry -> 'jitter', 0, 1);
end $$;

-- Checks `uses`, and lists them in order of limit: as a worker reads them, and with their names as they are stored.
create function list_uses(uses jsonb, out given json, out stored json)
language plpgsql stable strict as $$
begin
  perform require(jsonb_typeof(uses) = 'object', 'uses', 'an object');
  perform
    check_fields('uses.' || name, use, '{key,amount}'),
    check_number('uses.' || name || '.amount', use -> 'amount', 0),
    -- JavaScript would write any other number in a way of its own.
    require(
      jsonb_typeof(use -> 'key') = 'string' or (use -> 'key')::text ~ '^-?[0-9]{1,15}$',
      'uses.' || name || '.key', 'a string, or an integer of at most 15 digits'
    )
  from jsonb_each(uses) entry (name, use) where jsonb_typeof(use) <> 'string';

  select
    json_agg(json_build_object('limit', name, 'key', key, 'amount', amount) order by name collate "C"),
    json_agg(
      json_build_object('limit', stored_name('a limit''s name', name), 'key', escaped(key), 'amount', amount)
      order by name collate "C"
    )
  into given, stored
  from jsonb_each(uses) entry (name, use), coalesce(use -> 'amount', '1') amount, short_text(
    'uses.' || name || '.key', case when jsonb_typeof(use) = 'string' then use #>> '{}' else coalesce(use ->> 'key', '') end
  ) key;
end $$;
