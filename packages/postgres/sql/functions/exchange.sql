-- A worker's one conversation with the database. src/worker/protocol.ts describes the request and the reply.
--
-- The successor of a keyed job is claimed by the transaction that frees the key, so a busy key stays with its worker for
-- as long as its next job is among the oldest. Each step is skipped unless it has something to do, and an idle exchange
-- writes nothing.
create function exchange(request jsonb) returns text
language plpgsql as $$
declare
  asked demand := jsonb_populate_record(null::demand, request);
  tending boolean := request ? 'chores';
  read_before bigint := entries_read();
  next_due timestamptz;
  recorded record;
  maintained record;
  claimed record;
  departures departure[];
  unblocked bigint[];
  spent bigint[];
  ignored text;
begin
  next_due := case when tending then next_chore() end;
  if request ? 'lock' or next_due <= clock() then
    ignored := take_lock();
  end if;

  recorded := record_outcomes(request);
  departures := recorded.departures;
  spent := recorded.spent;
  if recorded.needed then
    next_due := clock();
  end if;

  if tending and next_due <= clock() and try_lock() then
    maintained := maintain(request);
    departures := departures || maintained.departures;
    unblocked := maintained.unblocked;
    spent := spent || maintained.spent;
  end if;

  claimed := claim(departures, unblocked, asked);

  if tending and has_lock() then
    next_due := next_chore();
  end if;
  return concat(
    '[[', claimed.jobs, '],',
    recorded.receipt || claimed.receipt || jsonb_build_object(
      'dead', entries_read() - read_before - claimed.live_entries,
      'dueIn', extract(epoch from next_due - clock()) * 1000
    ), ',',
    case when cardinality(spent) > 0 then describe_jobs(spent) else '[]' end, ']'
  );
end $$;

-- How many index entries this transaction has read at the fronts of things. While an old transaction is open, those of
-- every row that has left since are among them.
create function entries_read() returns bigint
language sql as $$
  select pg_stat_get_xact_tuples_returned('lines_pkey'::regclass)
    + pg_stat_get_xact_tuples_returned('lines_at_gates'::regclass)
    + pg_stat_get_xact_tuples_returned('key_lines_pkey'::regclass)
    + pg_stat_get_xact_tuples_returned('leases_due'::regclass)
    + pg_stat_get_xact_tuples_returned('jobs_due'::regclass)
    + pg_stat_get_xact_tuples_returned('jobs_start_by'::regclass)
    + pg_stat_get_xact_tuples_returned('changes_due'::regclass)
    + pg_stat_get_xact_tuples_returned('gates_wake'::regclass)
    + pg_stat_get_xact_tuples_returned('notes_pkey'::regclass)
$$;
