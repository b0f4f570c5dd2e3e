-- Asks whichever worker comes next to look at these. It only appends, so it waits for nobody.
create or replace function check_later(of_kind text, ids bigint[]) returns void
language plpgsql as $$
declare
  most constant integer := 500;
begin
  if cardinality(ids) > 0 then
    insert into pending_checks (kind, subjects)
    select of_kind, ids[start:start + most - 1] from generate_series(1, cardinality(ids), most) start;
  end if;
end $$;

-- Takes out a batch of what check_later left, or returns null. The caller has lock_holds().
create or replace function take_checks(of_kind text) returns bigint[]
language plpgsql as $$
declare
  ids bigint[];
begin
  with taken as (
    delete from pending_checks where ctid = any(array(
      select place from (
        select ctid as place, sum(cardinality(subjects)) over (order by number) as so_far
        from pending_checks where kind = of_kind order by number limit 1000
      ) oldest
      where so_far <= 1000
    ))
    returning subjects
  )
  select array_agg(distinct subject) into ids from taken, unnest(subjects) subject;
  return ids;
end $$;

create or replace function has_checks(of_kind text) returns boolean
language plpgsql stable as $$
begin
  return (select number from pending_checks where kind = of_kind order by number limit 1) is not null;
end $$;
