-- Gives locked, failed jobs a fresh set of attempts. Those that freed their holds join the back of their lines, in id order.
create or replace function revive(ids bigint[]) returns void
language plpgsql as $$
declare
  names text[];
  lines bigint[];
begin
  with given as materialized (
    select place, case when late then nextval('ids') end as arrival
    from (select ctid as place, owns is not null and turn is null as late from jobs where id = any(ids) order by id) job
  ), revived as (
    update jobs set
      state = first_state(given.arrival is not null, line is not null), arrival = given.arrival,
      failures = 0, crashes = 0, failed_at = null, error = null, since = now()
    from given where ctid = place
    returning name, state, line
  )
  select array_agg(distinct name), array_agg(distinct line) filter (where state = 'limited') into names, lines from revived;
  perform check_later('lines', lines);
  perform announce_name(name) from unnest(names) name;
end $$;

-- Gives a failed job a fresh set of attempts. One that kept its holds goes on at the head of its lines; one that
-- freed them must be forced, and joins the back.
create or replace function retry_job(request jsonb) returns json
language plpgsql as $$
declare
  job jobs;
  late boolean;
begin
  select * into job from jobs where id = (request -> 'id')::bigint and failed_at is not null for update;
  if not found then
    return '"not failed"';
  end if;
  late := job.owns is not null and job.turn is null;
  if late and not (request -> 'force')::boolean then
    return '"late"';
  end if;

  perform revive(array[job.id]);
  return '"retried"';
end $$;
