-- Whether a worker may run the jobs of a route: a JSON array of their lane, then their engines.
create function suits(route text, asked demand) returns boolean
language sql stable as $$
  select case
    when route = '["io"]' then coalesce(asked.lane, 'io') = 'io'
    else coalesce(route::jsonb ->> 0 = asked.lane, true)
      and (route::jsonb - 0 = '[]' or (route::jsonb - 0) ?| asked.engines)
  end
$$;

-- How many jobs a worker could take of one name, with its batches full.
create function most_of(name text, asked demand) returns integer
language sql immutable as $$
  select least(asked.wanted * coalesce((asked.batches -> name)::integer, 1), asked.wanted + 2500)
$$;

create function source_of(line bigint, name text, route text, ours boolean, most integer) returns source
language sql immutable as $$
  select row(line, name, route, ours, most, '-infinity', 0, 0)::source
$$;

-- The two functions below skip through the index from one name and route to the next, so jobs that are not for this
-- worker cost nothing. They go backwards, as the index entries of jobs that have left are at the fronts.

-- The kinds of ready job that suit a worker.
create function ready_sources(asked demand) returns source[]
language plpgsql stable as $$
begin
  return array(
    with recursive kind as (
      select last.* from unnest(asked.names) handled, lateral (
        select name, route from lines where line = 0 and name = handled order by route desc limit 1
      ) last
      union all
      select previous.* from kind, lateral (
        select name, route from lines where line = 0 and name = kind.name and route < kind.route order by route desc limit 1
      ) previous
    )
    select source_of(0, name, route, true, most_of(name, asked) + asked.dig) from kind where suits(route, asked)
  );
end $$;

-- Every kind of job in these lines, each of which has so much room. Of a kind that is not for this worker, a claim reads
-- only the first job, to wake it.
create function waiting_sources(numbers bigint[], rooms float8[], asked demand) returns source[]
language plpgsql stable as $$
begin
  return array(
    with recursive kind as (
      select given.*, last.* from unnest(numbers, rooms) given (number, room), lateral (
        select name, route from lines where line = number order by name desc, route desc limit 1
      ) last
      union all
      select number, room, previous.* from kind, lateral (
        select name, route from lines where line = number and (name, route) < (kind.name, kind.route)
        order by name desc, route desc limit 1
      ) previous
    )
    select source_of(number, name, route, ours, case
      when ours and room >= 0 then least(ceil(room), most_of(name, asked))::integer + asked.dig else 0
    end)
    from (select *, name in (select unnest(asked.names)) and suits(route, asked) as ours from kind) kind
  );
end $$;

-- Where each source began, for a worker to send back as `resume`.
create function fronts_of(candidates candidate[]) returns jsonb
language sql stable as $$
  select jsonb_object_agg(concat(line, route, name), jsonb_build_array(rank, composition, job)) from (
    select distinct on (line, name, route) * from unnest(candidates) where place is not null and ours
    order by line, name, route, rank, composition, job
  ) first
$$;

-- These sources, read from where they last began, if that finds a job: at a gate, a sentinel, which keeps the line in view.
-- Earlier jobs then wait for the worker's next look at the fronts.
create function resumed(sources source[], resume jsonb) returns source[]
language plpgsql stable as $$
begin
  return array(
    select case
      when front is not null and exists (
        select from lines where (line, name, route) = (source.line, source.name, source.route)
          and (rank, composition, job) >= ((front -> 0)::float8, (front -> 1)::bigint, (front -> 2)::bigint)
        order by rank, composition, job offset case when source.line = 0 then 0 else source.most end
      ) then row(line, name, route, ours, most, (front -> 0)::float8, (front -> 1)::bigint, (front -> 2)::bigint)::source
      else source
    end
    from unnest(sources) source, jsonb_extract_path(resume, concat(line, route, name)) front
  );
end $$;

create function can_run(name text, route text, asked demand) returns boolean
language sql stable as $$
  select name = any(asked.names) and suits(route, asked)
$$;
