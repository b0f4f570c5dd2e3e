-- Records what the rows of a batch come after. `ids` is as in insert_jobs. Those jobs may end before this transaction
-- commits, unseen by it, so a worker looks at them afterwards.
create or replace function add_dependencies(batch json, ids bigint[]) returns void
language plpgsql as $$
declare
  needed bigint[];
begin
  with added as (
    insert into dependencies (needs, job)
    select unnest(after::bigint[]), id
    from rows from (unnest(ids), json_to_recordset(batch) as (after text)) job (id, after)
    where id > 0
    returning needs
  )
  select array_agg(distinct needs) into needed from added;
  perform check_later('jobs', needed);
end $$;
