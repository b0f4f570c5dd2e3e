-- The limit keys that the most jobs wait for. Jobs with the same `line` wait for what the first of them does.
create or replace function limit_lines(request jsonb) returns json
language plpgsql stable set enable_seqscan = on set work_mem = '64MB' as $$
begin
  if not exists (select from limits) then
    return '[]';
  end if;
  return (
    with longest as materialized (
      select front_of(line) as place, waiting from (
        select line, count(*) as waiting from jobs where line is not null and state in ('ready', 'limited')
        group by line order by 2 desc limit 500
      ) lines
    )
    select coalesce(json_agg(json_build_object('lack', describe_lack(place, lacks), 'waiting', waiting)), '[]') from (
      select lacks, sum(waiting) as waiting, min(place) as place from longest, lack_of(place) lacks
      where lacks is not null group by lacks order by 2 desc, 3 limit (request -> 'limit')::integer
    ) keys
  );
end $$;

create or replace function front_of(of_line bigint) returns tid
language sql stable set enable_seqscan = off as $$
  select place from line_front(of_line, 1)
$$;
