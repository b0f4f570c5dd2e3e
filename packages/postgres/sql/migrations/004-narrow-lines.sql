create or replace function oldest_code() returns integer language sql immutable as 'select 4';

-- From here on, the installer marks what it makes, and drops what it has marked. These have no mark.
do $$
declare
  routine regprocedure;
begin
  for routine in
    select oid from pg_proc where pronamespace = quote_ident(current_schema())::regnamespace and proname = any('{
      add_dependencies, add_jobs, add_plain_jobs, admit, admit_ahead, advance_heads, announce, announce_chores,
      announce_name, announce_ready, back_off, begin_add, blockers, cancel_jobs, cancelled_among, channel, charge,
      check_code, check_fields, check_later, check_number, check_patience, check_payload, check_retry, claim, claim_fair,
      claim_needed, claim_ready, combined, commonest_errors, condition_for, count_dependants, count_waiting,
      describe_finished, describe_job, describe_jobs, describe_lack, describe_line, discard_job, discard_jobs, do_chores,
      due_keys, due_schedules, end_waits, entries_read, epoch_ms, escaped, exchange, expire_leases, expiry, fail,
      failed_among, failed_needs, fair_line_front, fall_due, fill_batches, find_chores, find_heads, find_jobs,
      find_lacks, first_blockers, first_state, first_turn, followers_of, forget_idle_keys, from_now, get_channel,
      get_job, give_back, give_back_later, give_back_leases, give_up, group_jobs, hand_back, hand_back_unheard,
      has_arrivals, has_checks, hash_of, head_of_line, health, holds_of, insert_jobs, join_lines, key_lines,
      key_resource, lacking, lead_for, lease, lease_followers, lease_gated, lease_jobs, limit_key, limit_lines,
      line_front, list_failed, list_finished, list_jobs, list_limits, list_schedules, list_uses, lock_doomed, lock_holds,
      look, make_ready, match_jobs, may_prefetch, message_of, ms_since, needed_by, new_composition, next_due,
      next_in_line, note_progress, once_of, open_lines, outcomes, path_resources, pause_name, pick, pick_fair,
      pick_freed, place_in_line, public_state, purge, put_off_changing, raise_lead, read_uses, ready_from,
      record_outcomes, record_successes, refusals, release_holds, remove_cancelled, remove_schedule, renew, requeue,
      require, resource_of, resume_name, retry, retry_job, retry_jobs, revive, room_at, room_of, route_of, run,
      set_alone, set_limit, set_prime_suspect, set_schedule, set_wakes, settle, settle_dependencies, settle_for_a_while,
      share_out, short_text, stats, stop_coalescing, stored_name, succeed, suitable_routes, suits, sweep, take_back,
      take_checks, take_values, takeable, thaw, tick_schedules, time_for, token_for, try_lock_holds, try_take_values,
      unattended, unblock, unrecorded, utf16le, wake_pending, why, without_paused, youngest_composition
    }')
  loop
    execute format('drop routine %s', routine);
  end loop;
end $$;
drop type route_head, leased, job_uses, line_job;
drop index jobs_ready, jobs_local, jobs_new, jobs_failed, jobs_due, jobs_timed, jobs_lines, jobs_lacking;

create table settings (
  one_row boolean primary key default true check (one_row),
  revision integer not null,
  retention float8,
  keep float8
);
insert into settings (revision) values (0);

create function ahead() returns interval language sql stable as 'select make_interval(secs => 0)';

create table workers (
  id text collate "C" primary key,
  host text not null,
  pid integer not null,
  names text[] collate "C" not null,
  concurrency float8 not null,
  lease float8 not null,
  started_at timestamptz not null,
  heard_at timestamptz not null,
  stopped boolean not null
) with (fillfactor = 50);

create table changes (
  job bigint not null,
  number bigint generated always as identity,
  apply_at timestamptz not null default now() + ahead(),
  cancels boolean not null,
  due_at timestamptz,
  options jsonb,
  primary key (job, number)
) with (autovacuum_vacuum_scale_factor = 0.02, vacuum_truncate = false);
create index changes_due on changes (apply_at);

create table kept (
  id bigint primary key,
  composition bigint not null,
  value_hash bigint,
  priority float8 not null,
  keep float8 not null,
  added_at timestamptz not null,
  started_at timestamptz,
  ended_at timestamptz not null,
  expires_at timestamptz not null,
  failures integer not null,
  crashes integer not null,
  discarded boolean not null,
  name text collate "C" not null,
  route text collate "C" not null,
  locality text collate "C",
  on_failure text collate "C",
  worker text collate "C",
  owns bigint[],
  shares bigint[],
  use_gates bigint[],
  details json,
  payload json,
  progress json,
  result json,
  error json,
  history json[]
) with (autovacuum_vacuum_scale_factor = 0.05);
create index kept_expiry on kept (expires_at);
create index kept_compositions on kept (composition, id);
create index kept_values on kept (value_hash, id) where value_hash is not null;
create index kept_first_keys on kept ((owns[1]), id) where owns is not null;
create index kept_other_keys on kept using gin ((owns[2:])) where cardinality(owns) > 1;

create table tallies (
  minute timestamptz not null,
  name text collate "C" not null,
  succeeded bigint not null,
  failed bigint not null,
  primary key (minute, name)
);
create table new_tallies (like tallies) with (vacuum_truncate = false);
alter table new_tallies replica identity full;

create table steps (
  job bigint not null,
  child bigint,
  started_at timestamptz not null,
  ends_at timestamptz not null,
  number integer,
  bytes integer not null default 0,
  forgotten boolean not null default false,
  kind text collate "C" not null check (kind in ('step', 'sleep', 'event', 'call')),
  name text collate "C" not null,
  event text collate "C",
  result json,
  error json,
  primary key (job, name),
  constraint only_waits_are_open check (number is not null or kind <> 'step')
) with (autovacuum_vacuum_scale_factor = 0.05);
create index steps_open on steps (job, kind, ends_at) where number is null;
create index steps_calls on steps (child) where number is null and child is not null;

create table events (
  job bigint not null,
  number bigint generated always as identity,
  sent_at timestamptz not null,
  name text collate "C" not null,
  payload json,
  primary key (job, name, number)
) with (autovacuum_vacuum_scale_factor = 0.02, vacuum_truncate = false);

create table lines (
  line bigint not null,
  rank float8 not null,
  composition bigint not null,
  job bigint not null,
  wants_key bigint,
  bytes integer not null,
  setbacks integer not null,
  keyed boolean not null,
  prefetchable boolean not null,
  batchable boolean not null,
  coalescing boolean not null,
  resuming boolean not null default false,
  name text collate "C" not null,
  route text collate "C" not null,
  locality text collate "C",
  use_gates bigint[],
  use_amounts float8[],
  primary key (line, name, route, rank, composition, job),
  constraint only_limited_jobs_wait_at_gates check (line = 0 or use_gates is not null and wants_key is null)
) with (autovacuum_vacuum_scale_factor = 0.02, vacuum_truncate = false);

create table leases (
  claim bigint primary key,
  round bigint not null,
  claimed_at timestamptz not null,
  due_at timestamptz not null,
  grace interval not null default '0',
  abandoned boolean not null default false,
  stuck boolean not null default false,
  worker text collate "C" not null,
  jobs bigint[] not null check (cardinality(jobs) > 0)
) with (autovacuum_vacuum_scale_factor = 0.02, vacuum_truncate = false, toast_tuple_target = 8160);
alter table leases alter jobs set storage external;
create index leases_due on leases (due_at);

create table held_keys (
  key bigint primary key,
  owners integer not null check (owners >= 0),
  sharers integer not null check (sharers >= 0),
  floor bigint
) with (fillfactor = 70, autovacuum_vacuum_scale_factor = 0.02, vacuum_truncate = false);

create table reservations (
  gate bigint not null,
  job bigint not null,
  rank float8 not null,
  composition bigint not null,
  amount float8 not null,
  lasts interval not null,
  lapses_at timestamptz,
  name text collate "C" not null,
  route text collate "C" not null,
  primary key (gate, name, route)
) with (autovacuum_vacuum_scale_factor = 0.02, vacuum_truncate = false);

alter table limit_keys rename to gates;
alter table gates rename key to gate;
alter table gates
  add check (used >= 0),
  add own_concurrency float8,
  add own_rate_limit float8,
  add own_rate_interval interval,
  add own_key text collate "C";
alter table limits add bounds_a_key boolean not null default false;
alter index limit_keys_pkey rename to gates_pkey;
alter index limit_keys_wake rename to gates_wake;
alter table limit_starts rename to gate_starts;
alter table gate_starts rename key to gate;
alter index limit_starts_pkey rename to gate_starts_pkey;

alter table pending_checks rename to notes;
alter table notes rename subjects to jobs;
alter index pending_checks_pkey rename to notes_pkey;
delete from notes where kind = 'lines';
update notes set kind = 'needed';
alter table notes add check (kind in ('needed', 'unblocked', 'sent')), alter number drop default;
alter table notes alter number add generated always as identity;
select setval(pg_get_serial_sequence('notes', 'number'), max(number)) from notes;

create table ended_values (
  once uuid not null,
  job bigint not null,
  expires_at timestamptz not null,
  primary key (once, job)
) with (autovacuum_vacuum_scale_factor = 0.02);
insert into ended_values select once, job, expires_at from once_values where expires_at is not null;
create index ended_values_expiry on ended_values (expires_at);
alter table once_values
  drop expires_at, add open boolean not null default true, drop constraint once_values_pkey, add primary key (once, job);
create unique index once_values_open on once_values (once) where open;

alter table holds rename to key_lines;
alter table key_lines rename resource to key;
alter table key_lines
  drop constraint holds_pkey,
  add trails boolean not null default false;
alter table jobs rename use_keys to use_gates;

-- A turn is a time in microseconds, so the numbers that jobs have drawn so far all come first.
with turned as (
  update jobs set turn = case
    when run_at is null then (select last_value from turns) + coalesce(arrival, id)
    else (extract(epoch from run_at) * 1000000)::bigint
  end
  where owns is not null and (
    state::text = 'new' or state::text = 'waiting' and run_at is not null and id not in (select job from dependencies)
  )
  returning id, turn, owns, shares
)
insert into key_lines (key, turn, job, exclusive)
select unnest(owns), turn, id, true from turned union all select unnest(shares), turn, id, false from turned;
alter table key_lines add primary key (key, exclusive, turn, job);

insert into held_keys (key, owners, sharers)
select key, sum(owned), sum(1 - owned) from (
  select unnest(owns), 1 from jobs where worker is not null union all select unnest(shares), 0 from jobs where worker is not null
) held (key, owned)
group by key;

insert into leases (claim, round, claimed_at, due_at, abandoned, worker, jobs)
select min(token), 0, min(coalesce(since, added_at)), due_at, abandoned, worker, array_agg(id order by id)
from jobs where worker is not null group by worker, due_at, abandoned;

insert into lines
select
  case when owns is null and use_gates is not null and not first then (select bit_xor(gate) from unnest(use_gates) gate)
    else 0 end,
  -priority, composition, id, owns[1], payload_bytes, 0, owns is not null, parent is null
    and not coalescing, lapses = 0, coalescing, false,
  name, route, locality, use_gates, use_amounts
from (
  select id, priority, composition, owns, payload_bytes, parent, lapses, coalescing, name, route, locality,
    use_gates, use_amounts, state::text,
    row_number() over (partition by owns[1], line order by turn, -priority, composition, id) = 1 as first
  from jobs
  where state::text in ('new', 'ready', 'limited') or state::text = 'blocked' and exists (select from pending_wakes)
) job
where state <> 'new' or first;
create index lines_local on lines (locality, name, route, rank, composition, job) where line = 0 and locality is not null;
create index lines_at_gates on lines (line, rank, composition, job) where line <> 0;
drop table pending_wakes;

-- The pattern finds a value as it stands in the JSON, which is its stored form.
alter table jobs add value_hash bigint;
update jobs set
  due_at = case when run_at is not null or worker is not null then run_at else due_at end,
  token = case when worker is null then token end,
  value_hash = (
    select ('x' || encode(substr(sha256(convert_to(part[1] || ' ' || part[2], 'UTF8')), 1, 8), 'hex'))::bit(64)::bigint
    from regexp_match(details::text, E'"(unique|coalesce)": ?"((?:[^"\\\\]|\\\\.)*)"') part
  )
where run_at is not null or worker is not null or once is not null or strpos(details::text, '"coalesce":') > 0;
alter table jobs
  drop state, drop round, drop worker, drop abandoned, drop arrival, drop line, drop lacks,
  alter added_at set default now() + ahead(),
  add keep float8,
  add wait_timeout float8,
  add start_by timestamptz,
  add on_failure text collate "C",
  add history json[],
  add sealed boolean not null default false,
  add stall interval,
  add step_count integer not null default 0,
  add resuming boolean not null default false,
  add constraint failed_jobs_wait_for_no_time check (failed_at is null or due_at is null),
  add constraint only_keyed_jobs_have_turns check (turn is null or owns is not null);
drop type job_state;
alter index jobs_pkey reset (fillfactor);
create index jobs_due on jobs (due_at, id) where due_at is not null;
create index jobs_due_by_name on jobs (name, (-priority), due_at, id) where due_at is not null;
create index jobs_start_by on jobs (start_by) where start_by is not null;
create index jobs_values on jobs (value_hash, id) where value_hash is not null;
create index jobs_failed on jobs ((id + 0)) where failed_at is not null;

-- A row of finished holds ids from one block of 512, so a job's row is found by its first id.
alter table finished drop constraint finished_pkey, alter span drop not null, add first_id bigint;
drop index finished_span;
with wide as (delete from finished returning *)
insert into finished (first_id, ids, tokens, expires_at, discarded, name, names, result, error)
select block.first_id, block.ids, block.tokens, expires_at, discarded, name, block.names, result, error
from wide, lateral (
  select min(id) as first_id, array_agg(id) as ids, array_agg(token) as tokens,
    array_agg(own) filter (where own is not null) as names
  from unnest(wide.ids, wide.tokens, wide.names) job (id, token, own) group by id >> 9
) block;
alter table finished drop span, add primary key (first_id);
create index finished_expiry on finished (expires_at);

-- sql/schema.sql is made from the catalog, and shows these.
comment on table jobs is
  'Unfinished and failed jobs. '
  'A row is written again only if its job waits for a time or a job, reports progress, or meets trouble.';
comment on column jobs.name is
  'As it stands between the quotes of a JSON string, since text cannot hold every character. So are all names.';
comment on column jobs.route is 'A JSON array: the lane, then the engines in order.';
comment on column jobs.turn is 'Its place in key_lines, while it has one: a time in microseconds. Negative once it has run.';
comment on column jobs.token is 'Of the latest attempt that threw.';
comment on column jobs.due_at is 'The end of its delay or back-off, or when one of its steps next wakes it.';
comment on column jobs.step_count is 'How many steps it had when it was last suspended. At least 1 if it has any.';
comment on column jobs.resuming is 'It was suspended, and has not thrown since. So it has had its share of its rates.';
comment on column jobs.run_at is 'The time that it was given, if any.';
comment on column jobs.wait_timeout is 'In ms. Null once it is known to have started.';
comment on column jobs.start_by is 'When its wait_timeout ends. Null until it is due.';
comment on column jobs.keep is 'For how many ms it stays in kept. Null leaves that to the process that ends it.';
comment on column jobs.on_failure is 'The name of the job to add when it fails for good.';
comment on column jobs.history is 'Its latest attempts that threw, or lost their leases.';
comment on column jobs.value_hash is 'Of its unique or coalesce value, for the filter. Unlike once, it leaves out the name.';
comment on column jobs.since is 'When its present wait began, if not when it was added.';
comment on column jobs.renumber is 'It gets the youngest composition when it is due.';
comment on column jobs.failures is 'Attempts that threw.';
comment on column jobs.lapses is 'Leases that expired since an attempt last ended.';
comment on column jobs.crashes is 'Leases that expired while it was the prime suspect.';
comment on column jobs.turns_outlived is 'How often it ran for the whole of its time as prime suspect.';
comment on column jobs.stall is 'For how long its process once stood still while it ran.';
comment on column jobs.awaited is 'A call waits for its result.';
comment on column jobs.parent is 'The job whose handler called it.';
comment on column jobs.cancelled is 'It is already in finished, and stays until its handler has ended.';
comment on column jobs.owns is 'Hashes of the keys and paths that it needs to itself. That of a path is negative.';
comment on column jobs.shares is 'Hashes of the ancestors of its paths. Null only if it has no path.';
comment on column jobs.details is 'The options that only JavaScript reads.';
comment on column jobs.coalescing is 'It has never started, and its payload is in once_values.';
comment on column jobs.sealed is 'It is coalescing, but takes no further payload.';
comment on column jobs.use_gates is 'In step with use_limits and use_amounts.';
comment on table lines is 'One row for each job that waits only for a worker, or for room in a limit.';
comment on column lines.line is
  '0 for a job that is ready. Otherwise the gate that it waits at, or all of its gates combined.';
comment on column lines.rank is 'Its priority negated, so that the index reads in one direction.';
comment on column lines.wants_key is 'The first of its keys, while it does not hold them.';
comment on column lines.setbacks is 'How often a claim has sent it to wait at a gate.';
comment on column lines.use_amounts is 'Null if each is 1.';
comment on table leases is 'One row for each claim, for as long as any of its jobs has no outcome.';
comment on column leases.round is 'Which of its worker''s exchanges made it.';
comment on column leases.grace is 'Added to each renewal, as the process runs a job that is known to block it.';
comment on column leases.abandoned is 'Its worker stopped without waiting for it, so its end is no crash.';
comment on column leases.stuck is 'Every slot of its worker waits in queue.call for a job that needs one of them.';
comment on column leases.jobs is 'Those that have no outcome, in order.';
comment on table key_lines is 'One row for each key and path node of each job that is in line for them, or holds them.';
comment on column key_lines.trails is
  'Its job was added together with an earlier one on its first key, and so was given no row in lines.';
comment on table held_keys is 'The keys and path nodes that jobs hold. Only the jobs of one batch own a key together.';
comment on column held_keys.floor is 'No owner in the key''s line has a lower turn, or ever will.';
comment on table limits is 'What setLimit has set. A null is no bound.';
comment on column limits.bounds_a_key is 'One of its keys has been given a concurrency of its own.';
comment on table gates is 'The keys of limits that are in use, or have settings of their own.';
comment on column gates.own_concurrency is 'This and the next two stand in for the limit''s, unless null. Infinity is no bound.';
comment on column gates.own_key is 'The key itself, while it has settings of its own.';
comment on column gates.used is 'By the jobs that are leased.';
comment on column gates.started is 'The total of all its rows in gate_starts, removed ones included.';
comment on column gates.closed_until is 'The end of a back-off.';
comment on column gates.wake_at is 'When to look again at the jobs that wait there, even if no job ends.';
comment on table gate_starts is
  'One row for each claim at a gate with a rate. What has started since is the gate''s total, less started_before.';
comment on table reservations is
  'Room that a gate keeps for the first job of a name and route that its worker had to pass over.';
comment on column reservations.lapses_at is 'Set when it first keeps room from another job.';
comment on table dependencies is 'What each waiting job still comes after.';
comment on table notes is
  'Jobs for a worker to look at: needed by others, unblocked on their keys, or sent an event.';
comment on table steps is 'What handlers have done, and what they wait for. The rows of a job go with its row in finished.';
comment on column steps.ends_at is 'When it ended. For a wait, when it will if nothing else happens.';
comment on column steps.number is 'Its place in the order in which its handler is told. Null while a wait is open.';
comment on column steps.bytes is 'Of its result.';
comment on column steps.error is 'An open wait has the error of its timeout here.';
comment on column steps.child is 'The job that a call has added.';
comment on column steps.forgotten is 'A call that has failed, and is made again when the handler next asks for it.';
comment on table events is 'What has been sent to a job, and no wait has taken.';
comment on table once_values is
  'The values of unique and coalesce that are taken. An add locks these, and never a job''s row.';
comment on column once_values.open is 'False once another job has the value.';
comment on table ended_values is
  'When the unique values of finished jobs are free again. It is apart from once_values, whose rows a caller may keep locked.';
comment on table changes is
  'What callers have asked of stored jobs, whose rows they may not lock: a cancel, or the time and options of a coalescing add.';
comment on column changes.apply_at is 'Put off while a caller has the job''s value locked.';
comment on column changes.options is 'The later add, as a row of a batch.';
comment on table kept is 'The whole of each finished job that has a keep. It is in finished too, for at least as long.';
comment on column kept.started_at is 'Of the attempt that succeeded, as is worker. Earlier ones are in history.';
comment on table tallies is 'How many jobs ended in each minute of the last day.';
comment on table new_tallies is 'What is yet to be added to tallies. Workers only append here, so none waits for another.';
comment on table finished is
  'Succeeded and discarded jobs, without their payloads. '
  'Jobs that ended together share a row, unless they have a result or an error.';
comment on column finished.names is 'In step with ids, if their names differ.';
comment on table schedules is 'Jobs to add by the clock.';
comment on table paused is 'The names that no worker may start.';
comment on table workers is 'The workers that have run in the last day. Each writes its row three times in a lease.';
comment on table settings is
  'The revision of the installed functions, and the retention and keep that were last given to open, in ms.';
