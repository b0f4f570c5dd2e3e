-- Locks the first ready jobs that suit a worker, and returns them in order, with a horizon after them if there may be
-- more. It passes over those that other workers are claiming.
create function take_ready(sources source[], asked demand) returns candidate[]
language plpgsql as $$
declare
  source source := sources[1];
  wanted integer := source.most;
  seen candidate[];
  taken candidate[];
  complete boolean;
  last candidate;
begin
  if cardinality(sources) = 1 and asked.prefer is null and asked.rounds is null then
    source := case when asked.resume is null then source else (resumed(sources, asked.resume))[1] end;
    taken := array(
      select row(ctid, true, null, null, lines.*)::candidate from lines
      where (line, name, route) = (0, source.name, source.route)
        and (rank, composition, job) >= (source.rank, source.composition, source.job)
      order by rank, composition, job limit wanted for update skip locked
    );
    complete := true;
  else
    -- Locking a row writes to it, so this locks only what it will look at. Behind other workers it must read further.
    wanted := (select max(most) from unnest(sources));
    for attempt in 0..2 loop
      select * into seen, complete from first_ready(sources, 1 << (2 * attempt), wanted, asked);
      taken := array(
        select job.*::candidate
        from unnest(seen) job, lateral (select from lines where ctid = job.place for update skip locked) locked
        limit wanted
      );
      exit when complete or cardinality(taken) = least(wanted, cardinality(seen));
    end loop;
  end if;

  if cardinality(taken) = wanted or not complete and cardinality(taken) > 0 then
    last := taken[cardinality(taken)];
    taken := taken || marker('horizon', last.rank, last.composition, last.job, last.locality, null, null);
  end if;
  return taken;
end $$;

-- The first `times` × `wanted` ready jobs of several sources, in order, and whether those are all that there are.
create function first_ready(
  sources source[], times integer, wanted integer, asked demand, out jobs candidate[], out complete boolean
) language plpgsql stable as $$
declare
  cut integer;
begin
  if times > 1 then
    sources := array(select source_of(line, name, route, ours, most * times) from unnest(sources));
  end if;
  jobs := read_sources(sources, wanted * times, asked);
  if asked.prefer is not null then
    jobs := with_nearby(jobs, sources, asked.preferred * times, asked);
  end if;
  jobs := in_order(jobs, asked);

  -- Past a sentinel the order is unknown. Batches are filled from there all the same.
  cut := (select ordinality from unnest(jobs) with ordinality where role = 'sentinel' limit 1);
  complete := cut is null;
  if asked.batches is null then
    jobs := jobs[:coalesce(cut - 1, cardinality(jobs))];
  else
    jobs := array(select job.*::candidate from unnest(jobs) job where role is null);
  end if;
end $$;

-- These jobs, and the first ready ones of the locality that a worker prefers.
create function with_nearby(jobs candidate[], sources source[], wanted integer, asked demand) returns candidate[]
language plpgsql stable as $$
begin
  return jobs || array(
    select near.*::candidate from unnest(sources) source, lateral (
      select ctid, true, null::candidate_role, null::bigint, lines.* from lines
      where line = 0 and (locality, name, route) = (asked.prefer, source.name, source.route)
      order by rank, composition, job limit 2 * wanted / cardinality(sources) + 1
    ) near
    where near.job not in (select job from unnest(jobs) where role is null)
  );
end $$;
