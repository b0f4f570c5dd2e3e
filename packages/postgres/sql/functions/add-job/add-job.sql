-- `queue.add` for triggers and other languages. It checks its arguments as src/jobs/encode.ts does, makes the same row,
-- and returns the job's id. A null is an option that was left out. The payload is JSON, as text, json or jsonb.
create or replace function add_job(
  name text, payload anycompatible default null::text,
  key text default null, path text default null, composition bigint default null, priority float8 default null,
  delay float8 default null, run_at timestamptz default null, after bigint[] default null,
  "unique" text default null, "coalesce" text default null, uses jsonb default null,
  lane text default null, engines text[] default null, locality text default null,
  retry jsonb default null, timeout float8 default null, hold_on_failure boolean default null, max_crashes integer default null
) returns bigint
language plpgsql set search_path from current set extra_float_digits = 1 as $$
declare
  held text := coalesce(short_text('key', key), short_text('coalesce', "coalesce"));
  nodes bigint[] := path_resources(path);
  used record := list_uses(coalesce(uses, '{}'));
  details jsonb := jsonb_strip_nulls(jsonb_build_object(
    'key', held, 'path', path, 'priority', priority, 'retry', retry, 'unique', "unique", 'coalesce', "coalesce",
    'uses', used.given
  ));
  reply json;
begin
  perform
    require(name is not null, 'name', 'given'),
    require(pg_typeof(payload) = any('{text,varchar,json,jsonb}'::regtype[]), 'payload', 'JSON, as text, json or jsonb'),
    check_payload(payload::text),
    require(composition between -9007199254740991 and 9007199254740991, 'composition', 'a safe integer'),
    check_number('priority', to_jsonb(priority)),
    check_number('delay', to_jsonb(delay), 0),
    require(abs(date_part('epoch', run_at)) <= 8.64e12, 'run_at', 'a time that a JavaScript Date can hold'),
    require(delay is null or run_at is null, 'delay', 'left out when run_at is given'),
    require(after is null or (1 <= all(after)) is true, 'after', 'an array of ids'),
    require(cardinality(after) <= 1000000, 'after', 'an array of at most 1000000'),
    require(
      "coalesce" is null or num_nonnulls(key, path, after, "unique") = 0, 'coalesce', 'given without key, path, after and unique'
    ),
    check_retry(retry),
    check_number('timeout', to_jsonb(nullif(timeout, 'infinity')), 0, 2147483647),
    require(max_crashes >= 1, 'max_crashes', 'at least 1');
  if timeout is not null then
    details := details || jsonb_build_object('timeout', nullif(timeout, 'infinity'));
  end if;

  reply := add_jobs(json_build_array(json_build_object(
    'name', stored_name('name', name), 'payload', payload::text, 'details', nullif(details, '{}')::text,
    'owns', nullif(array_remove(array[key_resource(held), nodes[cardinality(nodes)]], null), '{}')::text,
    'shares', trim_array(nodes, 1)::text,
    'composition', composition, 'priority', priority, 'delay', delay, 'runAt', extract(epoch from run_at) * 1000,
    'after', (select array_agg(distinct id)::text from unnest(after) id), 'uses', used.stored,
    'unique', escaped(short_text('unique', "unique")), 'coalesce', escaped("coalesce"),
    'route', case when num_nonnulls(lane, engines) > 0 then route_of(lane, engines) end,
    'locality', stored_name('locality', locality),
    'hold', hold_on_failure, 'crashes', max_crashes,
    'changes', case when "coalesce" is not null and num_nonnulls(
      composition, priority, uses, lane, engines, locality, retry, timeout, hold_on_failure, max_crashes
    ) > 0 then true end
  )), oldest_code());

  perform case reason
    when 'limit' then require(false, 'uses', format('limits that are set; "%s" is not', subject))
    when 'amount' then require(false, format('uses.%s.amount', subject), format('at most its limit of %s', most))
    else require(false, 'after', format('jobs that are on record; %s is not', subject))
  end
  from json_to_recordset(reply -> 'refused') as (reason text, subject text, most float8);
  return reply ->> 0;
end $$;
