-- What the callers of these jobs are waiting to hear. A job that may yet run is left out.
create or replace function outcomes(request jsonb) returns json
language plpgsql stable as $$
begin
  return (
    select json_agg(outcome) from (
      select coalesce(
        (
          select case state
            when 'failed' then json_build_object('id', id, 'state', state, 'error', error) else 'null'
          end
          from jobs where id = asked and not cancelled
        ),
        (select * from describe_finished(asked)),
        json_build_object('id', asked, 'state', 'removed')
      ) as outcome
      from unnest((request ->> 'ids')::bigint[]) asked offset 0
    ) answers
    where json_typeof(outcome) = 'object'
  );
end $$;
