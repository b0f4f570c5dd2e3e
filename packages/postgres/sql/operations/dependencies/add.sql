-- Records what the rows of a batch come after, but for jobs that have succeeded. `given` is as `ids` in insert_jobs. The rest may
-- end before this transaction commits, unseen by it, so a worker looks at them afterwards.
create or replace function add_dependencies(batch json, given bigint[]) returns void
language plpgsql as $$
declare
  needed bigint[];
  lines bigint[];
begin
  with added as (
    insert into dependencies (needs, job)
    select needs, job.id
    from rows from (unnest(given), json_to_recordset(batch) as (after text)) job (id, after), unnest(after::bigint[]) needs
    where job.id > 0 and not exists (
      select from finished where span @> needs and needs = any(ids) and not discarded offset 0
    )
    returning needs
  )
  select array_agg(distinct needs) into needed from added;
  perform check_later('jobs', needed);

  with freed as (
    update jobs set state = first_state(owns is not null, line is not null)
    where id = any(given) and state = 'waiting' and run_at is null
      and not exists (select from dependencies where job + 0 = id offset 0)
    returning state, line
  )
  select array_agg(distinct line) into lines from freed where state = 'limited';
  perform check_later('lines', lines);
end $$;
