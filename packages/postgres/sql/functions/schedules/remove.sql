-- Whether there was such a schedule. The jobs that it has added stay.
create function remove_schedule(request jsonb) returns json
language plpgsql as $$
begin
  delete from schedules where id = request ->> 'id';
  return to_json(found);
end $$;
