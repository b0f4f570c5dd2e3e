-- jsonb cannot hold a NUL or half a surrogate pair, which a key in a job's `details` may. So every \u escape stays text.
create function open_details(details text) returns jsonb
language sql immutable as $$
  select replace(replace(details, E'\\\\', E'\\u005c'), E'\\u', E'\\\\u')::jsonb
$$;

-- `details`, with the fields of each of `later` in place of its own.
create function with_details(details json, later text[]) returns json
language sql immutable as $$
  select replace(jsonb_object_agg(key, value order by number)::text, E'\\\\u', E'\\u')::json
  from unnest(details::text || later) with ordinality each (fields, number), jsonb_each(open_details(fields))
$$;
