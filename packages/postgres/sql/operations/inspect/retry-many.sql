-- Retries those of these jobs that are still failed, and counts them. Rows are locked in id order, so that two of
-- these cannot deadlock.
create or replace function retry_jobs(request jsonb) returns json
language plpgsql as $$
declare
  ids bigint[] := request ->> 'ids';
begin
  ids := array(select id from jobs where id = any(ids) and failed_at is not null order by id for update);
  perform revive(ids);
  return to_json(cardinality(ids));
end $$;
