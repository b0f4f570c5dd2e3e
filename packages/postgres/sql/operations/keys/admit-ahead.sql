-- For a worker that finds nothing to do in a long run of new jobs: puts in line those further on that suit it and
-- conflict with no earlier new job. It reads every new job, which is some thirty times cheaper than admitting it.
-- The caller has lock_holds().
create or replace function admit_ahead(request jsonb) returns bigint[]
language plpgsql as $$
declare
  names text[] := request ->> 'names';
  candidates bigint[];
  -- Three arrays in step: the candidates' resources in order, and the first new job to name and to own each.
  resources bigint[];
  first_users bigint[];
  first_owners bigint[];
  batch tid[];
begin
  candidates := array(
    select min(coalesce(arrival, id)) from jobs
    where state = 'new' and name in (select unnest(names)) is true and suits(route, request)
    group by owns order by 1 limit 200
  );
  if cardinality(candidates) = 0 then
    return null;
  end if;
  resources := array(
    select distinct unnest(owns || shares) from jobs
    where state = 'new' and coalesce(arrival, id) = any(candidates) order by 1
  );

  select array_agg(resource order by resource), array_agg(first_user order by resource),
    array_agg(first_owner order by resource)
  into resources, first_users, first_owners
  from (
    select resource, min(place) as first_user, min(place) filter (where resource = any(owns)) as first_owner
    from (
      select unnest(owns || shares) as resource, owns, coalesce(arrival, id) as place from jobs
      where state = 'new' and coalesce(arrival, id) <= candidates[cardinality(candidates)]
    ) named
    where resource = resources[width_bucket(resource, resources)]
    group by resource
  ) firsts;

  batch := array(
    select jobs.ctid from jobs, coalesce(arrival, id) place
    where state = 'new' and coalesce(arrival, id) = any(candidates)
      and not exists (select from unnest(owns) owned where first_users[width_bucket(owned, resources)] < place)
      and not exists (select from unnest(shares) shared where first_owners[width_bucket(shared, resources)] < place)
  );
  return join_lines(batch);
end $$;
