-- Asks whichever worker comes next to look at these jobs. It only appends, so it waits for nobody.
create function leave_note(of_kind text, ids bigint[]) returns void
language plpgsql as $$
declare
  most constant integer := 500;
begin
  if cardinality(ids) > 0 then
    insert into notes (kind, jobs)
    select of_kind, ids[start:start + most - 1] from generate_series(1, cardinality(ids), most) start;
  end if;
end $$;

-- Takes out a batch of what leave_note left, or returns null.
create function take_notes(of_kind text) returns bigint[]
language plpgsql as $$
declare
  ids bigint[];
begin
  assert has_lock();
  with taken as (
    delete from notes where ctid = any(array(
      select place from (
        select ctid as place, sum(cardinality(jobs)) over (order by number) as so_far
        from notes where kind = of_kind order by number limit 1000
      ) oldest
      where so_far <= 1000
    ))
    returning jobs
  )
  select array_agg(distinct id) into ids from taken, unnest(jobs) id;
  return ids;
end $$;

create function has_notes(of_kind text) returns boolean
language plpgsql stable as $$
begin
  return (select number from notes where kind = of_kind order by number limit 1) is not null;
end $$;
