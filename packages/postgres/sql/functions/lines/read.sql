-- The first `most` jobs of a source, and then a sentinel if there are more.
create function front_of(source source, most integer) returns setof candidate
language sql stable as $$
  select ctid, source.ours,
    case when row_number() over (order by rank, composition, job rows unbounded preceding) > $2
      then 'sentinel'::candidate_role end,
    null::bigint, lines.*
  from lines
  where (line, name, route) = (source.line, source.name, source.route)
    and (rank, composition, job) >= (source.rank, source.composition, source.job)
  order by rank, composition, job limit $2 + 1
$$;

-- Reads enough of each source to find the first `wanted` jobs of them all: a share of each, then four times as much of
-- those whose sentinels are among the first, until none is. A fair worker reads once, as its turns spread over the sources.
create function read_sources(sources source[], wanted integer, asked demand) returns candidate[]
language plpgsql stable as $$
declare
  even_share integer := wanted / greatest(cardinality(sources), 1);
  -- With this margin, a source among equals is seldom read twice.
  share integer := even_share + 2 * sqrt(greatest(even_share - 1, 0));
  settled candidate[];
  jobs candidate[];
  cut_short boolean;
begin
  if asked.resume is not null then
    sources := resumed(sources, asked.resume);
  end if;
  if asked.rounds is not null then
    return array(select entry from unnest(sources) source, front_in_turns(source, least(source.most, share + 1), asked) entry);
  end if;

  loop
    select array_agg(entry), bool_or(role = 'sentinel' and source.most > share) into jobs, cut_short
    from unnest(sources) source, front_of(source, least(source.most, share)) entry;
    if settled is not null then
      jobs := settled || jobs;
    end if;
    exit when cut_short is not true;
    sources := array(
      select source from unnest(sources) source where most > share and ((line, name, route) in (
        select line, name, route from (select * from unnest(jobs) where ours order by rank, composition, job limit wanted) first
        where role = 'sentinel'
      )) is true
    );
    exit when cardinality(sources) = 0;
    settled := array(
      select job.*::candidate from unnest(jobs) job
      where (line, name, route) not in (select line, name, route from unnest(sources))
    );
    share := 4 * share + 2;
  end loop;
  return jobs;
end $$;

-- The order of service. Every claim goes by this alone: priority, then a worker's locality, then turns or age.
-- Rows that stand for one job, and its followers, keep the order that they were given in.
create function in_order(candidates candidate[], asked demand) returns candidate[]
language plpgsql stable as $$
begin
  if asked.prefer is null and asked.rounds is null then
    -- To sort the rows themselves takes twice as long.
    return array(
      select candidates[ordinality] from (
        select rank, composition, coalesce(leader, job), ordinality from unnest(candidates) with ordinality
        order by 1, 2, 3, 4 offset 0
      ) sorted
    );
  end if;
  return array(
    select candidates[ordinality] from (
      select *, dense_rank() over (partition by near order by rank, turn, next_round, composition, first) as nth_near from (
        select ordinality, rank, composition, coalesce(leader, job) as first,
          (locality = asked.prefer and role is distinct from 'sentinel') is true as near,
          case when asked.rounds is not null then
            dense_rank() over (partition by rank, composition order by coalesce(leader, job))
          end as turn,
          not is_in_round(rank, composition, asked) as next_round
        from unnest(candidates) with ordinality
      ) job
    ) job
    order by rank, near and nth_near <= asked.preferred desc, turn, next_round, composition, first, ordinality
  );
end $$;
