-- What any worker should see to: whether jobs wait to be put in line, and when the next back-off or lease ends.
create or replace function find_chores(out admitting boolean, out next_due timestamptz)
language plpgsql stable as $$
begin
  select
    (select id from jobs where state = 'new' order by coalesce(arrival, id) limit 1) is not null
      or exists (select from pending_wakes),
    (select due_at from jobs where state in ('running', 'delayed') order by due_at limit 1)
  into admitting, next_due;
end $$;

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
  next_due timestamptz;
  sweeping boolean;
  passed bigint := 0;
  step record;
  freed tid[];
  readied bigint[];
  spent bigint[];
  taken bigint[] := '{}';
  claimed text;
  receipt jsonb := '{}';
begin
  if not resuming then
    passed := -entries_read();
    step := find_chores();
    passed := passed + entries_read();
    admitting := step.admitting;
    next_due := step.next_due;
    sweeping := next_due <= clock_timestamp();
  end if;
  if admitting or sweeping or request ?| '{lock, answered}' then
    perform lock_holds();
  end if;

  if request ? 'outcomes' then
    step := record_outcomes(request);
    readied := step.readied;
    freed := step.freed;
    spent := step.spent;
    receipt := jsonb_build_object('refused', step.refused, 'dropped', step.dropped);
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

  if sweeping then
    step := sweep(request);
    readied := readied || step.readied;
    spent := spent || step.spent;
  end if;
  if admitting then
    readied := readied || admit();
    if request ? 'starved' then
      readied := readied || admit_ahead(request);
    end if;
  end if;

  if request ? 'needs' or (request -> 'wanted')::integer = 0 then
    readied := readied || make_ready(freed);
    freed := null;
  end if;
  if request ? 'needs' then
    step := claim_needed(request);
    claimed := step.claimed;
    taken := taken || step.ids;
    receipt := receipt || jsonb_build_object('needers', step.needers);
  end if;
  if (request -> 'wanted')::integer > 0 then
    step := claim(freed, request);
    claimed := concat_ws(',', claimed, step.claimed);
    taken := taken || step.ids;
    readied := readied || step.readied;
    passed := passed + step.passed;
    receipt := receipt || step.receipt;
    if resuming or passed > (request -> 'tolerance')::integer then
      receipt := receipt || jsonb_build_object('heads', step.heads);
    end if;
  end if;

  if not readied <@ taken then
    perform announce_ready(array(select unnest(readied) except select unnest(taken)));
  end if;
  if not resuming and (admitting or sweeping) then
    step := find_chores();
    admitting := step.admitting;
    next_due := step.next_due;
  elsif request ? 'lock' then
    admitting := exists (select from pending_wakes);
  end if;
  return concat(
    '[[', claimed, '],',
    receipt || jsonb_build_object(
      'passed', passed, 'unfinished', admitting, 'dueIn', extract(epoch from next_due - clock_timestamp()) * 1000
    ), ',',
    case when cardinality(spent) > 0 then describe_jobs(spent) else '[]' end, ']'
  );
end $$;
