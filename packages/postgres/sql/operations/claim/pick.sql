-- Gives each route its share of the first `wanted` jobs as its quota, and drops those that have none. With `prefer`,
-- only jobs of that locality and of their head's rank count. Locking a job writes, so this only reads: a little from
-- each route, then four times as much from those that may have more, until none has.
create or replace function share_out(heads route_head[], wanted integer, prefer text) returns route_head[]
language plpgsql stable as $$
declare
  reading route_head[] := array(
    select row(name, route, rank, composition, wanted / least(cardinality(heads), wanted) + 1)::route_head
    from unnest(heads) order by rank, composition limit case when prefer is null then wanted end
  );
  unsure boolean := true;
begin
  while unsure loop
    select
      array_agg(row(name, route, rank, composition, share)::route_head),
      array_agg(row(name, route, rank, composition, case when share = quota then 4 * quota else share + 1 end)::route_head),
      bool_or(share = quota and share < wanted)
    into heads, reading, unsure
    from (
      select name, route, rank, composition, quota, count(*) as share
      from (
        select head.* from unnest(reading) head, lateral (
          select * from ready_from(head.name, head.route, head.rank, head.composition, head.quota) where prefer is null
          union all (
            select -priority, composition, id from jobs
            where prefer is not null and name = head.name and route = head.route
              and (case when state = 'ready' then locality end) = prefer and -priority = head.rank
            order by composition, id limit head.quota
          )
        ) job
        order by job.rank, job.composition, job.id limit wanted
      ) first_jobs
      group by name, route, rank, composition, quota
    ) shares;
  end loop;
  return heads;
end $$;

-- Locks the first `wanted` jobs behind these heads, or with `prefer` the first of that locality at the highest
-- priority, and returns their rows in order. It passes over those that other workers are claiming.
create or replace function pick(heads route_head[], wanted integer, prefer text) returns tid[]
language plpgsql as $$
begin
  if cardinality(heads) > 1 then
    if prefer is not null then
      heads := array(select head from unnest(heads) head order by rank fetch first 1 row with ties);
    end if;
    heads := share_out(heads, wanted, prefer);
  end if;

  if prefer is null then
    return array(
      select job.place from unnest(heads) head, lateral (
        select ctid as place, priority, composition, id from jobs
        where state = 'ready' and name = head.name and route = head.route
          and (-priority, composition) >= (head.rank, head.composition)
        order by -priority, composition, id limit coalesce(head.quota, wanted) for update skip locked
      ) job
      order by -job.priority, job.composition, job.id
    );
  end if;
  return array(
    select job.place from unnest(heads) head, lateral (
      select ctid as place, composition, id from jobs
      where name = head.name and route = head.route
        and (case when state = 'ready' then locality end) = prefer and -priority = head.rank
      order by composition, id limit coalesce(head.quota, wanted) for update skip locked
    ) job
    order by job.composition, job.id
  );
end $$;
