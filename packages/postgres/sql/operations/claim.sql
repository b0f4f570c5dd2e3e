-- The kinds of ready job that suit a worker, each with its oldest composition. It skips through the index from one
-- route to the next, so jobs for other names, lanes and engines cost nothing.
create or replace function suitable_routes(names text[], lane text, engine text)
returns table (name text, route text, oldest bigint)
language sql stable as $$
  with recursive head as (
    select first_job.* from unnest(names) handled, lateral (
      select name, route, composition from jobs
      where state = 'ready' and name = handled
      order by route, composition limit 1
    ) first_job
    union all
    select next_job.* from head, lateral (
      select name, route, composition from jobs
      where state = 'ready' and name = head.name and route > head.route
      order by route, composition limit 1
    ) next_job
  )
  select * from head
  where (lane is null or route::jsonb ->> 0 = lane)
    and (engine is null or route::jsonb - 0 = '[]' or (route::jsonb - 0) ? engine)
$$;

-- Leases the oldest suitable ready jobs to a worker, or with `prefer` the oldest of that locality. It takes up to
-- `slots` jobs of any name, and goes on up to `wanted` while all of them are quick.
--
-- `claimed` is their JSON objects, with commas between. `seen` tells whether there were suitable jobs at all,
-- even if other workers were just then claiming them.
create or replace function claim(
  request jsonb, wanted integer, slots integer, prefer text,
  out claimed text, out ids bigint[], out seen boolean
) language plpgsql as $$
declare
  most_bytes constant integer := 16 * 1024 * 1024;
  quick text[] := request ->> 'quick';
  claimant text := request ->> 'worker';
  claim_round bigint := request -> 'round';
  deadline timestamptz := from_now(request -> 'lease');
  names text[];
  routes text[];
  oldest bigint[];
  quotas integer[] := array[wanted];
  picked tid[];
begin
  select array_agg(head.name), array_agg(head.route), array_agg(head.oldest) into names, routes, oldest
  from suitable_routes((request ->> 'names')::text[], request ->> 'lane', request ->> 'engine') head;
  seen := names is not null;
  if not seen then
    return;
  end if;

  -- Locking writes, so first look how many of the oldest jobs each route has, and lock only that many.
  if cardinality(names) > 1 and prefer is null then
    select array_agg(name), array_agg(route), array_agg(since), array_agg(quota) into names, routes, oldest, quotas
    from (
      select name, route, since, count(*) as quota
      from (
        select head.* from unnest(names, routes, oldest) head (name, route, since), lateral (
          select composition, id from jobs
          where state = 'ready' and name = head.name and route = head.route and composition >= head.since
          order by composition, id limit wanted
        ) job
        order by job.composition, job.id limit wanted
      ) oldest_jobs
      group by name, route, since
    ) shares;
  end if;

  select array_agg(place) into picked
  from (
    select
      job.place,
      row_number() over by_age as rank,
      bool_and(head.name = any(quick)) over by_age as all_quick,
      sum(job.payload_bytes) over by_age as bytes
    from unnest(names, routes, oldest, quotas) head (name, route, since, quota), lateral (
      select * from (
        select ctid as place, composition, id, payload_bytes from jobs
        where prefer is null
          and state = 'ready' and name = head.name and route = head.route and composition >= head.since
        order by composition, id limit head.quota for update skip locked
      ) anywhere
      union all
      select * from (
        select ctid, composition, id, payload_bytes from jobs
        where prefer is not null
          and (case when state = 'ready' then locality end) = prefer and name = head.name and route = head.route
        order by composition, id limit wanted for update skip locked
      ) nearby
    ) job
    window by_age as (order by job.composition, job.id rows unbounded preceding)
  ) candidates
  where rank <= wanted and (rank <= slots or all_quick) and bytes <= most_bytes;

  with leased as (
    update jobs set
      state = 'running', token = nextval('tokens'), worker = claimant, round = claim_round, due_at = deadline
    where ctid = any(picked)
    -- Written by hand, since to_json takes as long as the update. Names are stored escaped, and concat drops nulls.
    returning composition, id, concat(
      '{"id":', id, ',"token":', token, ',"composition":', composition, ',"name":"', name, '"',
      ',"payload":' || payload::text,
      ',"details":' || details::text,
      ',"failures":' || nullif(failures, 0),
      ',"lapses":' || nullif(lapses, 0),
      case when awaited then ',"awaited":true' end,
      case when turn is not null then ',"keyed":true' end,
      '}'
    ) as job
  )
  select string_agg(job, ','), array_agg(id) into claimed, ids
  from (select * from leased order by composition, id) by_age;
end $$;
