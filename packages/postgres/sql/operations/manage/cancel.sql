-- The ids of the unfinished jobs that match a filter, highest first. Without an id it reads every job, and locks none.
create or replace function find_jobs(request jsonb) returns json
language plpgsql stable set enable_seqscan = on as $$
declare
  of_id bigint := request -> 'id';
  of_composition bigint := request -> 'composition';
  of_name text := request ->> 'name';
  resources bigint[] := request ->> 'owns';
begin
  return to_json(array(
    select id from (
      select * from jobs where id = of_id
      union all
      select * from jobs where of_id is null
    ) job
    where not cancelled
      and (of_composition is null or composition = of_composition)
      and (of_name is null or name = of_name)
      and (resources is null or owns && resources)
    order by id + 1 desc
  ));
end $$;

-- Discards jobs in any state. Those that lock_doomed passes over come back as `busy`, to be tried again.
create or replace function cancel_jobs(request jsonb) returns json
language plpgsql as $$
declare
  ids bigint[] := request ->> 'ids';
  doomed bigint[];
begin
  perform lock_holds();
  doomed := lock_doomed(ids);
  perform discard_jobs(doomed, request -> 'retention');
  return json_build_object(
    'cancelled', cardinality(doomed),
    'busy', array(select id from jobs where id = any(ids) and not cancelled)
  );
end $$;
