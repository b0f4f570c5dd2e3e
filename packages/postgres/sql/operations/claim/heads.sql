-- Whether a worker may run the jobs of a route: a JSON array of their lane, then their engines.
create or replace function suits(route text, request jsonb) returns boolean
language sql stable as $$
  select case
    when route = '["io"]' then coalesce(request ->> 'lane', 'io') = 'io'
    else coalesce(route::jsonb -> 0 = request -> 'lane', true)
      and (route::jsonb - 0 = '[]' or (route::jsonb - 0) ?| (request ->> 'engines')::text[])
  end
$$;

-- Where each kind of ready job that suits a worker begins. It skips through the index from one route to the next,
-- so jobs for other names, lanes and engines cost nothing.
create or replace function find_heads(request jsonb) returns route_head[]
language plpgsql stable as $$
declare
  names text[] := request ->> 'names';
begin
  return array(
    with recursive head as (
      select first_job.* from unnest(names) handled, lateral (
        select name, route, -priority as rank, composition from jobs
        where state = 'ready' and name = handled
        order by route, -priority, composition limit 1
      ) first_job
      union all
      select next_job.* from head, lateral (
        select name, route, -priority, composition from jobs
        where state = 'ready' and name = head.name and route > head.route
        order by route, -priority, composition limit 1
      ) next_job
    )
    select row(name, route, rank, composition, null)::route_head from head where suits(route, request)
  );
end $$;

-- Where the same kinds of job begin now, looking no further back than these heads.
create or replace function advance_heads(heads route_head[]) returns route_head[]
language plpgsql stable as $$
begin
  return array(
    select row(head.name, head.route, job.rank, job.composition, null)::route_head
    from unnest(heads) head, ready_from(head.name, head.route, head.rank, head.composition, 1) job
  );
end $$;

-- The heads for a worker's claim: from the front of the queue, or from where it says to resume.
create or replace function look(request jsonb) returns route_head[]
language plpgsql stable as $$
begin
  if request ? 'resume' then
    return advance_heads(array(select head from jsonb_populate_recordset(null::route_head, request -> 'resume') head));
  end if;
  return find_heads(request);
end $$;

-- The first ready jobs of a name and route, from a place in their order.
create or replace function ready_from(of_name text, of_route text, from_rank float8, from_composition bigint, most integer)
returns table (rank float8, composition bigint, id bigint)
language sql stable as $$
  select -priority, composition, id from jobs
  where state = 'ready' and name = of_name and route = of_route
    and (-priority, composition) >= (from_rank, from_composition)
  order by -priority, composition, id limit most
$$;

-- How many index entries this connection has read in its looks at the front of the queue. While an old transaction
-- is open, those of every job that has left since are among them.
create or replace function entries_read() returns bigint
language sql as $$
  select pg_stat_get_xact_tuples_returned('jobs_ready'::regclass)
    + pg_stat_get_xact_tuples_returned('jobs_new'::regclass)
    + pg_stat_get_xact_tuples_returned('jobs_due'::regclass)
    + pg_stat_get_xact_tuples_returned('jobs_timed'::regclass)
    + pg_stat_get_xact_tuples_returned('pending_checks_pkey'::regclass)
$$;
