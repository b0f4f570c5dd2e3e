-- What a line's first job looks like. It is read in the same snapshot as the line, so it is never one that has ended.
create function summary_of(job_id bigint) returns json
language sql stable strict as $$
  select json_build_object('id', id, 'name', name, 'state', state_of(jobs, running_jobs()), 'error', error) from jobs
  where id = job_id
$$;

-- A key is a hash, so its text has to come from the `details` of a job that owns it. This gives the first one's.
create function describe_key_line(of_key bigint, heads bigint[]) returns json
language sql stable set enable_seqscan = off as $$
  select json_build_object('key', of_key::text, 'heads', heads, 'details', (
    select details from jobs where id = (select job from first_owner(of_key, null))
  ))
$$;

-- The first job that waits at a gate, of any name and route.
create function first_at(of_gate bigint) returns table (job bigint, rank float8, composition bigint, amount float8)
language sql stable as $$
  select job, rank, composition, coalesce(use_amounts[array_position(use_gates, of_gate)], 1) from front_at(of_gate, 0, null)
$$;

-- What keeps a gate from a job: the running jobs that use it up, or else a back-off, a rate or a job that is ahead.
-- The key's text is in the job's `details`, at the index `use`.
create function describe_lack(own jobs, of_gate bigint) returns json
language sql stable strict as $$
  select json_build_object(
    'details', own.details, 'use', nth - 1,
    'roomAt', case when room_at > began() then ceil(1000 * extract(epoch from room_at)) end,
    'heads', case
      when room_at is null then
        array(select id from jobs where id = any(running_jobs()) and of_gate = any(use_gates) order by id limit 10)
      else array(select job from ahead_at(of_gate, own))
    end
  )
  from array_position(own.use_gates, of_gate) nth, room_at(of_gate, own.use_limits[nth], own.use_amounts[nth], began())
$$;

-- A job that goes before this one at a gate, and for which room is being gathered or kept.
create function ahead_at(of_gate bigint, own jobs) returns table (job bigint)
language sql stable as $$
  select job from (
    select job, rank, composition, amount > most as short from first_at(of_gate)
      cross join room_of(of_gate, own.use_limits[array_position(own.use_gates, of_gate)], 0, began())
    union all
    select job, rank, composition, amount + own.use_amounts[nth] > room
    from reservations, array_position(own.use_gates, of_gate) nth, room_of(of_gate, own.use_limits[nth], 0, began())
    where gate = of_gate and lapses_at <= began() is not true
  ) waiter
  where short and (rank, composition, job) < (-own.priority, own.composition, own.id)
  order by rank, composition, job limit 1
$$;

-- Given gates and how many waiting jobs use each, the longest lines among those that have no room for their first job.
-- The others wait only for a worker.
create function limit_lines(numbers bigint[], lengths bigint[], most integer) returns json
language sql stable set enable_seqscan = off as $$
  select coalesce(json_agg(json_build_object(
    'lack', lack, 'waiting', waiting, 'head', summary_of((lack #>> '{heads,0}')::bigint)
  )), '[]')
  from (
    select waiting, describe_lack(own, gate) as lack from (
      select gate, waiting, own
      from unnest(numbers, lengths) given (gate, waiting), first_at(gate) first,
        lateral (select jobs as own from jobs where id = first.job offset 0) job,
        room_of(gate, (own).use_limits[array_position((own).use_gates, gate)], 0, began()) room
      where amount > room.most order by waiting desc, first.job limit limit_lines.most
    ) longest
    offset 0
  ) described
$$;

-- The keys and paths that the most jobs wait for. `request.jobs` is how many have keys. Past 20,000 it reads only a sample
-- of the table's pages to find the longest lines, and then counts those that are short enough.
create function longest_key_lines(request jsonb) returns json
language plpgsql stable set enable_seqscan = on set enable_nestloop = off set work_mem = '64MB' as $$
declare
  share float8 := least(1, 20000 / (request -> 'jobs')::float8);
  latest_turn bigint := greatest(microseconds(began()), pg_sequence_last_value('turns'));
begin
  return (
    with sample as materialized (
      select * from key_lines tablesample system (100 * share) repeatable (0) where turn <= latest_turn
    ), fronts as materialized (
      select key, first_turn(key, true) as first_owner, first_turn(key, false) as first_sharer
      from (select key from sample group by key order by count(*) desc limit 2000) busiest
    )
    select coalesce(json_agg(json_build_object(
      'line', describe_key_line(key, heads), 'head', summary_of(heads[1]), 'estimated', share < 1 and sampled >= 4000,
      'waiting', case
        when sampled < 4000 then count_waiting(key, first_owner, first_sharer, latest_turn) else round(sampled / share)
      end
    )), '[]')
    from (
      select key, first_owner, first_sharer, count(*) as sampled, head_of_line(key, true, 0) as heads
      from sample join fronts using (key)
      where turn > first_owner or exclusive and turn > first_sharer
      group by 1, 2, 3 order by 4 desc, min(turn) limit (request -> 'limit')::integer
    ) longest
  );
end $$;

create function first_turn(of_key bigint, owning boolean) returns bigint
language sql stable set enable_seqscan = off as $$
  select turn from key_lines where key = of_key and exclusive = owning order by turn limit 1
$$;

create function count_waiting(of_key bigint, first_owner bigint, first_sharer bigint, latest_turn bigint) returns bigint
language sql stable set enable_seqscan = off as $$
  select count(*) from key_lines
  where key = of_key and turn <= latest_turn and (turn > first_owner or exclusive and turn > first_sharer)
$$;

-- The failed jobs that the most others come straight after.
create function failed_needs(request jsonb) returns json
language sql stable as $$
  select coalesce(json_agg(json_build_object('head', summary_of(id), 'waiting', waiting)), '[]') from (
    select id, (select count(*) from dependencies where needs = id) as waiting from jobs
    where failed_at is not null and has_dependants and exists (select from dependencies)
    order by 2 desc, 1 limit (request -> 'limit')::integer
  ) longest
  where waiting > 0
$$;
