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
  doubtful boolean;
  changing boolean;
  all_uses text[] collate "C";
begin
  perform begin_call(code, patience);
  select array_agg(once_of(name, "unique", "coalesce") order by ordinality), bool_or(after is not null),
    bool_or(owns is not null), bool_or(num_nonnulls(after, under) > 0 or awaited and num_nonnulls("unique", "coalesce") > 0),
    array_agg(distinct uses) filter (where uses is not null), bool_or(changes)
  into onces, dependent, keyed, doubtful, all_uses, changing
  from rows from (json_to_recordset(batch) as (
    name text, "unique" text, "coalesce" text, after text, owns text, under text, awaited boolean, uses text collate "C",
    changes boolean
  )) with ordinality;

  -- Many jobs have the same uses, so each is checked once.
  doubtful := doubtful
    or all_uses is not null and refusals(('[{"uses":' || array_to_string(all_uses, '},{"uses":') || '}]')::json) is not null;
  refused := case when doubtful then refusals(batch) end;
  if refused is not null then
    return json_build_object('refused', refused);
  end if;

  ids := array(select nextval('ids') from unnest(onces));
  holders := ids;
  if cardinality(array_remove(onces, null)) > 0 then
    holders := case when patience is null then take_values(batch, ids, onces) else try_take_values(batch, ids, onces) end;
    if holders is null then
      return '{"refused":[{"reason":"busy"}]}';
    end if;
    if changing then
      perform ask_for_changes(batch, ids, holders);
    end if;
    ids := array(select case when id = holder then id else 0 end from unnest(ids, holders) job (id, holder));
  end if;

  perform insert_jobs(
    batch, ids, all_uses, case when dependent then add_dependencies(batch, ids) end,
    case when keyed then draw_turns(cardinality(ids)) end
  );
  perform check_patience(patience);
  return to_json(holders);
end $$;
