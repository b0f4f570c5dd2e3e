-- Those of these ids that are neither of a job nor on record as finished.
create function not_on_record(ids bigint[]) returns setof bigint
language plpgsql stable as $$
declare
  absent bigint[] := array(select wanted from unnest(ids) wanted where not exists (select from jobs where id = wanted offset 0));
begin
  return query select unnest(absent) except select id from finished_among(absent) order by 1;
end $$;

-- Records what the rows of a batch come after, but for jobs that have succeeded, and returns the jobs that must wait, in
-- order. `given` is as `ids` in insert_jobs. What they wait for may end before this transaction commits, unseen by it,
-- so a worker looks at it afterwards.
create function add_dependencies(batch json, given bigint[]) returns bigint[]
language plpgsql as $$
declare
  needed bigint[];
  dependants bigint[];
begin
  with edge as materialized (
    select needs, job.id
    from rows from (unnest(given), json_to_recordset(batch) as (after text)) job (id, after), unnest(after::bigint[]) needs
    where job.id > 0
  ), succeeded as materialized (
    select array_agg(id order by id) as ids from finished_among(array(select distinct needs from edge)) where not discarded
  ), added as (
    insert into dependencies (needs, job) select needs, id from edge where not is_in((select ids from succeeded), needs)
    returning needs, job
  )
  select array_agg(distinct needs), array_agg(distinct job) into needed, dependants from added;
  perform leave_note('needed', needed);
  return dependants;
end $$;
