-- As line_front, for a worker that takes turns: the jobs of one rank, one from each composition in turn, starting
-- after the composition that the worker served last.
create or replace function fair_line_front(of_line bigint, of_rank float8, most integer, request jsonb)
returns table (
  place tid, state job_state, rank float8, composition bigint, id bigint, lacks bigint,
  use_limits text[], use_keys bigint[], use_amounts float8[], turn integer
)
language sql stable as $$
  with recursive walk (composition, wrapped, steps) as (
    select coalesce((request #> '{fair,after}')::bigint, -9007199254740992), false, 0
    union all
    select coalesce(further.composition, -9007199254740992), wrapped or further.composition is null,
      steps + (further.composition is not null)::integer
    from walk left join lateral (
      select composition from jobs
      where line = of_line and state >= 'ready' and state < 'running' and -priority = of_rank and composition > walk.composition
      order by composition limit 1
    ) further on true
    where steps < most and (not wrapped or further.composition <= (request #> '{fair,after}')::bigint)
  ), turns as (
    select composition, steps, count(*) over () as compositions from walk
    where steps > 0 and composition > -9007199254740992
  )
  select job.ctid, state, of_rank, composition, id, lacks, use_limits, use_keys, use_amounts,
    (nth * most + steps)::integer as turn
  from turns, lateral (
    select ctid, state, id, lacks, use_limits, use_keys, use_amounts,
      row_number() over (order by composition, id) as nth
    from jobs
    where line = of_line and state >= 'ready' and state < 'running' and -priority = of_rank
      and composition between turns.composition and turns.composition
    order by composition, id limit (most + compositions - 1) / compositions
  ) job
  order by turn limit most
$$;
