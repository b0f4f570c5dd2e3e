-- A job, and all that it waits for: the jobs that its handler called, those that it comes after, the first on its keys,
-- and so on. It is read lazily, so finding one of them costs no more than the way to it.
create function needed_by(seed bigint) returns setof bigint
language sql stable as $$
  with recursive needed (id) as (
    select seed
    union
    select further.id from needed, lateral (select jobs as job from jobs where id = needed.id offset 0) stored, lateral (
      select id from jobs where parent = needed.id
      union all
      select needs from dependencies where dependencies.job + 0 = needed.id
      union all
      select (head_of_line(key, exclusive, needed.id))[1] from blocked_keys(stored.job) where (stored.job).turn is not null
    ) further
  )
  select id from needed
$$;

-- Locks a few of the jobs that each of `asked.needs` waits for, wherever they are in lines. That is how a handler's slot
-- is lent to its children, and how a closing queue finishes its calls. `needers` maps their ids to who needs them.
create function take_needed(asked demand, out jobs candidate[], out needers jsonb)
language plpgsql as $$
begin
  select array_agg(entry), jsonb_object_agg(id, needer) into jobs, needers
  from (
    select distinct on (first.id) first.*, needer
    from unnest(asked.needs) needer, lateral (
      select needed.id, locked.entry
      from needed_by(needer) needed (id),
        lateral (select stored from jobs stored where id = needed.id and can_run(name, route, asked) offset 0) job,
        row_of(job.stored) waiting,
        lateral (
          select row(ctid, true, null, null, lines.*)::candidate as entry from lines where ctid = waiting.place
          for update skip locked
        ) locked
      limit 4 + asked.dig
    ) first
  ) each_once;
end $$;
