-- When the next back-off or lease ends.
create or replace function next_due() returns timestamptz
language plpgsql stable as $$
begin
  return (select due_at from jobs where state in ('running', 'delayed') order by due_at limit 1);
end $$;

-- Makes a batch of jobs ready whose back-off or lease has ended. They keep their holds, so each runs again before
-- the jobs behind it. A job that has crashed too often fails instead, and is listed in `spent`.
-- The caller has lock_holds().
create or replace function sweep(witness text, out readied bigint[], out released holds[], out spent bigint[])
language plpgsql as $$
declare
  moment timestamptz := clock_timestamp();
  due bigint[] := array(
    select id from jobs where state in ('running', 'delayed') and due_at <= moment
    order by due_at limit 1000 for update skip locked
  );
begin
  with swept as (
    update jobs set
      state = 'ready', due_at = null, worker = null, alone = false,
      token = case when worker is null then token end,
      lapses = lapses + (worker is not null)::integer,
      crashes = crashes + alone::integer
    where id = any(due)
    returning id, crashes >= max_crashes as guilty
  )
  select array_agg(id) filter (where not guilty), array_agg(id) filter (where guilty) into readied, spent from swept;

  if spent is not null then
    update jobs set error = json_build_object(
      'name', 'DispatchError',
      'code', 'ERR_CRASHED',
      'message', format('the job''s worker died or stalled %s time(s) while running nothing else', crashes)
    ) where id = any(spent);
    released := give_up(spent, witness);
  end if;
end $$;
