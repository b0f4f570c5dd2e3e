-- A job's place in the lines for its keys and paths. Those that have yet to join will come after all that have.
create or replace function place_in_line(turn bigint, arrival bigint, id bigint) returns bigint
language sql immutable as $$
  select coalesce(turn, (1::bigint << 62) + coalesce(arrival, id))
$$;

-- The turn of a resource's first owner, or of its first sharer.
create or replace function first_turn(wanted bigint, owned boolean) returns bigint
language sql stable set enable_seqscan = off as $$
  select turn from holds where resource = wanted and exclusive = owned order by turn limit 1
$$;

-- The first jobs in one resource's line that conflict with a job at `own_place`: one owner, or up to ten sharers.
-- O(log n), unless none of them has joined the line yet. Then it reads the new jobs up to the first.
create or replace function head_of_line(wanted bigint, owned boolean, own_place bigint) returns bigint[]
language plpgsql stable set enable_seqscan = off as $$
declare
  owner holds;
  heads bigint[];
begin
  select * into owner from holds where resource = wanted and exclusive and turn < own_place order by turn limit 1;
  heads := array(
    select job from holds
    where owned and resource = wanted and not exclusive and turn < coalesce(owner.turn, own_place)
    order by turn limit 10
  );
  return case
    when cardinality(heads) > 0 then heads
    when owner.job is not null then array[owner.job]
    else array(
      select id from jobs
      where state = 'new' and coalesce(arrival, id) < own_place - (1::bigint << 62)
        and (wanted = any(owns) or owned and wanted = any(shares))
      order by coalesce(arrival, id) limit 1
    )
  end;
end $$;

-- A resource is a hash, so its text has to come from the `details` of a job that owns it. This gives the first one's.
create or replace function describe_line(wanted bigint, heads bigint[]) returns json
language sql stable set enable_seqscan = off as $$
  select json_build_object('resource', wanted::text, 'heads', heads, 'details', (
    select details from jobs where id = (head_of_line(wanted, false, 9223372036854775807))[1]
  ))
$$;
