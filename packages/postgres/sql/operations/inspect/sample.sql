-- A sample is the `size` jobs with the lowest hashint8(id), which one pass finds. Those draws are uniform, so the
-- highest that was kept tells how many jobs each stands for.
create or replace function sample_factor(size integer, kept bigint, highest_draw integer) returns float8
language sql immutable as $$
  select case when kept < size then 1 else 2 ^ 32 / (highest_draw + 2 ^ 31) end
$$;
