-- Notes whether a running job is its process's prime suspect: the one that is blamed if the process dies. One that
-- gives up that role alive is cleared of the crashes so far. See src/worker/suspects.ts.
create or replace function set_prime_suspect(request jsonb) returns json
language plpgsql as $$
declare
  prime boolean := request -> 'prime';
begin
  update jobs set
    prime_suspect = prime,
    crashes = case when prime then crashes else 0 end,
    turns_outlived = turns_outlived + (request ? 'outlived')::integer
  where id = (request -> 'id')::bigint and token = (request -> 'token')::bigint and worker is not null;
  return to_json(found);
end $$;
