-- The ids of all the jobs that match a filter, in order. `late` lists again the failed ones that freed their keys.
create or replace function match_jobs(request jsonb) returns json
language plpgsql stable set enable_seqscan = on as $$
declare
  reply json;
begin
  execute format($sql$
    select json_build_object(
      'ids', coalesce(array_agg(id), '{}'),
      'late', coalesce(array_agg(id) filter (where late), '{}')
    )
    from (
      select id, state = 'failed' and owns is not null and turn is null as late from jobs where %s order by id + 1
    ) job
  $sql$, condition_for(request)) into reply;
  return reply;
end $$;
