-- A worker's one conversation with the database: it records outcomes, renews leases, moves waiting jobs along, and
-- claims. The successor of a keyed job is claimed by the transaction that frees the key, so a busy key stays with its
-- worker for as long as its next job is among the oldest.
--
-- The request and the reply are described in src/worker/protocol.ts.
-- Each step is skipped unless it has something to do, and an idle exchange writes nothing.
create or replace function exchange(request jsonb) returns text
language plpgsql as $$
declare
  resuming boolean := request ? 'resume';
  admitting boolean;
  checking boolean;
  next_due timestamptz;
  sweeping boolean;
  passed bigint := 0;
  step record;
  -- Rows of jobs that wait for nothing any more, and must be leased or made ready.
  freed tid[];
  readied bigint[];
  spent bigint[];
  -- The lines and the limit keys that may have changed.
  lines bigint[];
  keys bigint[];
  took leased;
  receipt jsonb := '{}';
begin
  if not resuming then
    passed := -entries_read();
    step := find_chores();
    passed := passed + entries_read();
    admitting := step.admitting;
    checking := step.checking;
    next_due := step.next_due;
    sweeping := next_due <= clock_timestamp();
  end if;
  if admitting or checking or sweeping or request ?| '{lock, answered}' then
    perform lock_holds();
  end if;
  request := without_paused(request);

  if request ? 'progress' then
    perform note_progress(request -> 'progress');
  end if;
  if request ? 'limited' then
    keys := give_back_leases(request -> 'limited');
  end if;
  if request ? 'outcomes' then
    step := record_outcomes(request);
    readied := step.readied;
    freed := step.freed;
    spent := step.spent;
    receipt := jsonb_build_object('refused', step.refused, 'dropped', step.dropped);
    if step.needed is not null then
      checking := try_lock_holds();
      receipt := receipt || jsonb_build_object('unsettled', not checking);
    end if;
  end if;
  if request ? 'renew' then
    receipt := receipt || jsonb_build_object('renewed', renew(request -> 'renew', request -> 'term', false));
  end if;
  if request ? 'abandon' then
    perform renew(request -> 'abandon', request -> 'lease', true);
  end if;
  if request ? 'check' then
    receipt := receipt || jsonb_build_object('cancelled', cancelled_among(request -> 'check'));
  end if;
  if request ? 'answered' then
    readied := readied
      || hand_back_unheard(request ->> 'worker', (request -> 'answered')::bigint, (request -> 'round')::bigint);
  end if;

  if checking then
    -- Settling dependencies may move these rows.
    readied := readied || make_ready(freed);
    freed := null;
  end if;
  if admitting or checking or sweeping then
    step := do_chores(sweeping, checking, request);
    readied := readied || step.readied;
    spent := spent || step.spent;
    lines := step.lines;
    keys := keys || step.keys;
  end if;
  if lines is not null or keys is not null then
    step := open_lines(lines, keys, request);
    freed := freed || step.freed;
    keys := keys || step.lacked;
  end if;

  if request ? 'needs' or (request -> 'wanted')::integer = 0 then
    readied := readied || make_ready(freed);
    freed := null;
  end if;
  if request ? 'needs' then
    step := claim_needed(request);
    took := step.took;
    receipt := receipt || jsonb_build_object('needers', step.needers);
  end if;
  if (request -> 'wanted')::integer > 0 then
    step := claim(freed, request);
    took := combined(took, step.took);
    readied := readied || step.readied;
    passed := passed + step.passed;
    receipt := receipt || step.receipt;
    if resuming or passed > (request -> 'tolerance')::integer then
      receipt := receipt || jsonb_build_object('heads', step.heads);
    end if;
  end if;

  if took.lines is not null then
    step := open_lines(unattended(took.lines), null, request);
    readied := readied || make_ready(step.freed);
    took.again := took.again or cardinality(step.freed) > 0;
    keys := keys || took.keys || step.lacked;
  end if;
  if not readied <@ coalesce(took.ids, '{}') then
    readied := array(select unnest(readied) except select unnest(took.ids));
    perform announce_ready(readied);
  else
    readied := null;
  end if;
  if keys is not null then
    perform set_wakes(keys, readied);
  end if;

  if admitting or checking or sweeping or keys is not null then
    step := find_chores();
    admitting := step.admitting or step.checking;
    next_due := step.next_due;
  elsif request ? 'lock' then
    admitting := exists (select from pending_wakes);
  end if;
  return concat(
    '[[', took.claimed, '],',
    receipt || jsonb_build_object(
      'passed', passed, 'unfinished', admitting, 'dueIn', extract(epoch from next_due - clock_timestamp()) * 1000,
      'again', took.again, 'gated', took.keys is not null
    ), ',',
    case when cardinality(spent) > 0 then describe_jobs(spent) else '[]' end, ']'
  );
end $$;
