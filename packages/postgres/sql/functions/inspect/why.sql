-- All that may be holding one job back. src/inspect/why.ts picks the reason.
create function why(request jsonb) returns json
language plpgsql stable as $$
declare
  job_id bigint := request -> 'id';
  own jobs;
  state text;
  line json;
begin
  select * into own from jobs where id = job_id and not cancelled;
  if not found then
    return (select json_build_object('state', finished -> 'state') from describe_finished(array[job_id]) finished);
  end if;

  state := state_of(own, running_jobs());
  if own.turn is not null and state <> 'running' and not exists (select from row_of(own) where wants_key is null) then
    select describe_key_line(key, head_of_line(key, exclusive, job_id)) into line
    from blocked_keys(own) limit 1;
  end if;
  return json_build_object(
    'state', state,
    'dueAt', case when own.due_at > began() then ceil(1000 * extract(epoch from own.due_at)) end,
    'wait', case when is_asleep(own) then latest_wait(job_id) end,
    -- A failed one comes first, as it will not end by itself.
    'needs', array(
      select needs from dependencies, lateral (select failed_at from jobs where id = needs and not cancelled offset 0) needed
      where job + 0 = job_id order by failed_at is null, needs limit 10
    ),
    'line', line,
    'paused', exists (select from paused where name = own.name),
    'limit', (
      select describe_lack(own, gate)
      from unnest(own.use_gates, own.use_limits, own.use_amounts) use (gate, of_limit, amount),
        room_of(gate, of_limit, 0, began())
      where state <> 'running' and (
        amount > case when own.resuming then unrated_most else most end or exists (select from ahead_at(gate, own))
      )
      limit 1
    ),
    'children', array(select id from jobs where parent = job_id and not cancelled order by id + 1 limit 10)
  );
end $$;
