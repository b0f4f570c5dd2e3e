-- A fair worker goes round the compositions of each priority. `asked.rounds` says where each round stands: the
-- composition that it served last, and the youngest when it began. Later ones wait for the next round, or a stream of
-- them would never let it end.

create function is_in_round(rank float8, composition bigint, asked demand) returns boolean
language sql stable as $$
  select coalesce(
    composition > (asked.rounds -> rank::text -> 0)::bigint and composition <= (asked.rounds -> rank::text -> 1)::bigint, false
  )
$$;

-- Up to `most` compositions that have jobs of one rank in a source, in the order of their turns.
create function next_turns(source source, of_rank float8, most integer, round jsonb) returns bigint[]
language plpgsql stable as $$
declare
  highest constant bigint := 1::bigint << 53;
  served bigint := coalesce((round -> 0)::bigint, -highest);
  youngest bigint := greatest((round -> 1)::bigint, served);
  stretch bigint[];
  reached bigint;
  turns bigint[] := '{}';
begin
  foreach stretch slice 1 in array array[[served, youngest], [-highest, served], [youngest, highest]] loop
    reached := stretch[1];
    while cardinality(turns) < next_turns.most and reached < stretch[2] loop
      select composition into reached from lines
      where (line, name, route, rank) = (source.line, source.name, source.route, of_rank)
        and composition > reached and composition <= stretch[2]
      order by composition limit 1;
      exit when not found;
      turns := turns || reached;
    end loop;
  end loop;
  return turns;
end $$;

-- As front_of, with one job from each composition in turn, at the source's highest priority.
create function front_in_turns(source source, most integer, asked demand) returns setof candidate
language plpgsql stable as $$
declare
  top float8 := (select rank from front_of(source, 0));
  turns bigint[] := case when top is not null then next_turns(source, top, most + 1, asked.rounds -> top::text) end;
  jobs candidate[];
  sentinel candidate;
begin
  jobs := array(
    select job.*::candidate from unnest(turns) with ordinality turn (composition, number), lateral (
      select ctid, source.ours, null::candidate_role, null::bigint, lines.* from lines
      where (line, name, route, rank, composition) = (source.line, source.name, source.route, top, turn.composition)
      order by lines.job limit least($2, 4 * $2 / cardinality(turns)) + 1
    ) job
    order by row_number() over (partition by number order by job.job), number limit $2 + 1
  );
  if cardinality(jobs) > most then
    sentinel := jobs[most + 1];
  else
    select * into sentinel from front_of(source, cardinality(jobs)) where job not in (select job from unnest(jobs)) limit 1;
  end if;
  return query select * from unnest(jobs[:most]);
  if sentinel.job is not null then
    return next as_sentinel(sentinel);
  end if;
end $$;

-- Where the rounds stand once these candidates have started. It is called while they are still in their lines.
create function next_rounds(candidates candidate[], started bigint[], asked demand) returns jsonb
language plpgsql stable as $$
begin
  return (
    select jsonb_object_agg(rank, jsonb_build_array(served, case when same_round then asked.rounds -> rank::text -> 1 else (
      select to_jsonb(max(greatest(kind.youngest, (
        select composition from lines where (line, name, route, rank) = (kind.line, kind.name, kind.route, round.rank)
        order by composition desc limit 1
      ))))
      from (
        select line, name, route, max(composition) as youngest from unnest(candidates) where rank = round.rank group by 1, 2, 3
      ) kind
    ) end))
    from (
      select rank, (array_agg(composition order by ordinality desc))[1] as served,
        bool_and(is_in_round(rank, composition, asked)) as same_round
      from unnest(candidates) with ordinality where (job in (select unnest(started))) is true group by rank
    ) round
  );
end $$;
