-- What may be holding one job back. src/inspect/why.ts picks the reason.
create or replace function why(request jsonb) returns json
language plpgsql stable as $$
declare
  job jobs;
  line json;
begin
  select * into job from jobs where id = (request -> 'id')::bigint and not cancelled;
  if not found then
    return (select json_build_object('state', finished -> 'state') from describe_finished((request -> 'id')::bigint) finished);
  end if;

  if job.state in ('new', 'blocked') then
    select describe_line(resource, heads) into line
    from unnest(job.owns || job.shares) resource,
      head_of_line(resource, resource = any(job.owns), place_in_line(job.turn, job.arrival, job.id)) heads
    where cardinality(heads) > 0 limit 1;
  end if;
  return json_build_object(
    'state', public_state(job.state, job.run_at),
    'line', line,
    'until', case when job.state = 'delayed' and job.due_at > now() then job.due_at end,
    'children', array(select id from jobs where parent = job.id and not cancelled order by id + 1 limit 10)
  );
end $$;
