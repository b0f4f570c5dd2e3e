-- Adds all the jobs of a batch, and returns their ids as JSON. Or it adds none, and returns {"refused": […]}, as
-- described in src/jobs/refusals.ts. `code` and `patience` are as in run.sql.
create function add_jobs(batch json, code integer default null, patience float8 default null) returns text
language plpgsql set search_path from current set jit = off set enable_seqscan = off set enable_bitmapscan = off
set plan_cache_mode = force_generic_plan as $$
declare
  refused json;
  ids bigint[];
  holders bigint[];
  onces uuid[];
  dependent boolean;
  keyed boolean;
begin
  perform begin_call(code, patience);
  refused := refusals(batch);
  if refused is not null then
    return json_build_object('refused', refused);
  end if;

  select array_agg(nextval('ids')), array_agg(once_of(name, "unique", "coalesce")), bool_or(after is not null),
    bool_or(owns is not null)
  into ids, onces, dependent, keyed
  from json_to_recordset(batch) as (name text, "unique" text, "coalesce" text, after text, owns text);

  holders := ids;
  if cardinality(array_remove(onces, null)) > 0 then
    holders := case when patience is null then take_values(batch, ids, onces) else try_take_values(batch, ids, onces) end;
    if holders is null then
      return '{"refused":[{"reason":"busy"}]}';
    end if;
    ids := array(select case when id = holder then id else 0 end from unnest(ids, holders) job (id, holder));
  end if;

  perform insert_jobs(
    batch, ids, case when dependent then add_dependencies(batch, ids) end, case when keyed then draw_turns(cardinality(ids)) end
  );
  perform check_patience(patience);
  return to_json(holders);
end $$;
