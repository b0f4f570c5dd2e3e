-- A job, and all that it waits for: the jobs that its handler called, those that it comes after, the first in its
-- lines, and so on. It is read lazily, so finding one of them costs no more than the way to it.
create or replace function needed_by(seed bigint) returns setof bigint
language sql stable as $$
  with recursive needed (id) as (
    select seed
    union
    select further.id from needed, lateral (select * from jobs where id = needed.id offset 0) job, lateral (
      select id from jobs where job.state = 'running' and parent = job.id
      union all
      select * from first_blockers(job.turn, job.owns, job.shares) where job.state = 'blocked'
      union all
      select needs from dependencies where job.state = 'waiting' and dependencies.job + 0 = job.id
      union all
      select id from line_front(job.line, 8) where job.state = 'limited'
    ) further
  )
  select id from needed
$$;

-- Leases to a worker one job that is needed by each of `request.needs`. That is how a handler's slot is lent to
-- its children, and how a closing queue finishes its calls. `needers` maps the leased ids to who needs them.
create or replace function claim_needed(request jsonb, out took leased, out needers json)
language plpgsql as $$
declare
  names text[] := request ->> 'names';
  picked tid[];
begin
  select array_agg(place), json_object_agg(id, needer) into picked, needers
  from (
    select distinct on (job.id) job.*, needer
    from unnest((request ->> 'needs')::bigint[]) needer, lateral (
      select job.* from needed_by(needer) needed (id), lateral (
        -- Comparing as text keeps the planner away from jobs_ready.
        select ctid as place, id from jobs
        where id = needed.id and state::text = 'ready' and name = any(names) and suits(route, request)
        for update skip locked
      ) job
      limit 1
    ) job
  ) found;
  took := lease(picked, cardinality(picked), request);
end $$;
