-- What any worker should see to: whether jobs wait to be moved along, and when the next delay, back-off or lease ends.
create or replace function find_chores(out admitting boolean, out checking boolean, out next_due timestamptz)
language plpgsql stable as $$
begin
  select
    (select id from jobs where state = 'new' order by coalesce(arrival, id) limit 1) is not null
      or exists (select from pending_wakes),
    (select number from pending_checks order by kind, number limit 1) is not null,
    least(
      (select due_at from jobs where state in ('running', 'delayed') order by due_at limit 1),
      (select run_at from jobs where run_at is not null order by run_at limit 1),
      (select wake_at from limit_keys where wake_at is not null order by wake_at limit 1)
    )
  into admitting, checking, next_due;
end $$;

-- Moves a batch of waiting jobs along, each step feeding the next. `lines` and `keys` are for open_lines, and `spent`
-- is as in sweep. The caller has lock_holds().
create or replace function do_chores(
  sweeping boolean, checking boolean, request jsonb,
  out readied bigint[], out spent bigint[], out lines bigint[], out keys bigint[]
) language plpgsql as $$
begin
  if sweeping then
    select * into readied, spent from sweep(request);
    readied := readied || fall_due();
    keys := due_keys();
  end if;
  if checking and has_checks('jobs') then
    readied := readied || settle_for_a_while(request -> 'retention');
  end if;
  readied := readied || admit();
  if request ? 'starved' then
    readied := readied || admit_ahead(request);
  end if;
  if has_checks('lines') then
    lines := take_checks('lines');
  end if;
end $$;
