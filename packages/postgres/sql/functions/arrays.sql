-- Where a number is in a sorted array, by binary search. A join would be planned for ten rows, whatever their number.
-- An array that is a variable is copied for each call, which `(select array)` avoids. Take care with one that has no bound.
create function position_in(sorted bigint[], number bigint) returns integer
language sql immutable as $$
  select width_bucket(number, sorted)
$$;

create function is_in(sorted bigint[], number bigint) returns boolean
language sql immutable as $$
  select coalesce(sorted[width_bucket(number, sorted)] = number, false)
$$;
