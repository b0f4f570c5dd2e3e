-- All that may be holding one job back. src/inspect/why.ts picks the reason.
create or replace function why(request jsonb) returns json
language plpgsql stable as $$
declare
  job_id bigint := request -> 'id';
  own record;
  line json;
begin
  select ctid as place, * into own from jobs where id = job_id and not cancelled;
  if not found then
    return (select json_build_object('state', finished -> 'state') from describe_finished(job_id) finished);
  end if;

  if own.state in ('new', 'blocked') then
    select describe_line(resource, heads) into line
    from unnest(own.owns || own.shares) resource,
      head_of_line(resource, resource = any(own.owns), place_in_line(own.turn, own.arrival, job_id)) heads
    where cardinality(heads) > 0 limit 1;
  end if;
  return json_build_object(
    'state', public_state(own.state, own.run_at),
    'dueAt', (
      select ceil(1000 * extract(epoch from due))
      from coalesce(own.run_at, case when own.state = 'delayed' then own.due_at end) due where due > now()
    ),
    -- A failed one comes first, as it will not end by itself.
    'needs', array(
      select needs from dependencies, lateral (select state from jobs where id = needs and not cancelled offset 0) needed
      where job + 0 = job_id order by state <> 'failed', needs limit 10
    ),
    'line', line,
    'paused', exists (select from paused where name = own.name),
    'limit', case
      when own.line is not null and own.state <> 'running' then describe_lack(own.place, (find_lacks(array[own.place]))[1])
    end,
    'children', array(select id from jobs where parent = job_id and not cancelled order by id + 1 limit 10)
  );
end $$;
