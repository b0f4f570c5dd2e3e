-- A failed job that this one comes after, however indirectly.
create function failed_need(seed bigint) returns table (id bigint, error json)
language sql stable as $$
  with recursive needed (id) as (
    select seed
    union
    select needs from needed, lateral (select needs from dependencies where job + 0 = needed.id offset 0) further
  )
  select needed.id, error from needed,
    lateral (select error from jobs where id = needed.id and failed_at is not null offset 0) failed
  limit 1
$$;

-- What the callers of these jobs are waiting to hear. A job that may yet run is left out.
create function outcomes(request jsonb) returns json
language plpgsql stable as $$
declare
  ids bigint[] := request ->> 'ids';
  unfinished bigint[] := array(select id from jobs where id = any(ids) and not cancelled);
  others bigint[] := array(select unnest(ids) except select unnest(unfinished));
  answers json[] := array(select describe_finished(others));
begin
  if cardinality(answers) < cardinality(others) then
    answers := answers || array(select json_build_object('id', id, 'state', 'removed') from not_on_record(others) id);
  end if;
  if cardinality(unfinished) > 0 and (select id from jobs where failed_at is not null order by id + 0 limit 1) is not null then
    answers := answers || array(
      select json_build_object('id', asked, 'state', 'failed', 'failed', failed.id, 'error', error)
      from unnest(unfinished) asked, failed_need(asked) failed
    );
  end if;
  return to_json(answers);
end $$;

-- A DispatchError, as a job's error is stored.
create function own_error(code text, message text) returns json
language sql stable as $$
  select json_build_object('name', 'DispatchError', 'code', code, 'message', message)
$$;

-- The same answer to code that is too old for this schema, so that its calls end.
create function refuse_outcomes(request jsonb) returns json
language sql stable as $$
  select json_agg(json_build_object('id', id, 'state', 'failed', 'error', own_error(
    'ERR_SCHEMA', 'it may still run, but ' || upgrade_advice()
  )))
  from unnest((request ->> 'ids')::bigint[]) id
$$;
