-- Today's tables, for reading. A test makes this file from what sql/migrations leaves. Do not edit.

-- What callers have asked of stored jobs, whose rows they may not lock: a cancel, or the time and options of a coalescing add.
create table changes (
  job bigint not null,
  number bigint not null generated always as identity,
  -- Put off while a caller has the job's value locked.
  apply_at timestamp with time zone not null default (now() + ahead()),
  cancels boolean not null,
  due_at timestamp with time zone,
  -- The later add, as a row of a batch.
  options jsonb,
  constraint changes_pkey PRIMARY KEY (job, number)
);
CREATE INDEX changes_due ON changes USING btree (apply_at);

-- What each waiting job still comes after.
create table dependencies (
  needs bigint not null,
  job bigint not null,
  constraint dependencies_pkey PRIMARY KEY (needs, job)
);
CREATE INDEX dependencies_job ON dependencies USING btree (((job + 0)), ((needs + 0)));

create table dispatchq_migrations (
  version integer not null,
  applied_at timestamp with time zone not null default now(),
  constraint dispatchq_migrations_pkey PRIMARY KEY (version)
);

-- When the unique values of finished jobs are free again. It is apart from once_values, whose rows a caller may keep locked.
create table ended_values (
  once uuid not null,
  job bigint not null,
  expires_at timestamp with time zone not null,
  constraint ended_values_pkey PRIMARY KEY (once, job)
);
CREATE INDEX ended_values_expiry ON ended_values USING btree (expires_at);

-- What has been sent to a job, and no wait has taken.
create table events (
  job bigint not null,
  number bigint not null generated always as identity,
  sent_at timestamp with time zone not null,
  name text not null,
  payload json,
  constraint events_pkey PRIMARY KEY (job, name, number)
);

-- Succeeded and discarded jobs, without their payloads. Jobs that ended together share a row, unless they have a result or an error.
create table finished (
  ids bigint[] not null,
  tokens bigint[] not null,
  expires_at timestamp with time zone not null,
  discarded boolean not null,
  name text,
  result json,
  error json,
  -- In step with ids, if their names differ.
  names text[],
  first_id bigint not null,
  constraint finished_pkey PRIMARY KEY (first_id)
);
CREATE INDEX finished_expiry ON finished USING btree (expires_at);

-- One row for each claim at a gate with a rate. What has started since is the gate's total, less started_before.
create table gate_starts (
  gate bigint not null,
  started_at timestamp with time zone not null,
  started_before numeric not null,
  constraint gate_starts_pkey PRIMARY KEY (gate, started_at, started_before)
);

-- The keys of limits that are in use, or have settings of their own.
create table gates (
  gate bigint not null,
  limit_name text not null,
  -- By the jobs that are leased.
  used numeric not null default 0,
  -- The total of all its rows in gate_starts, removed ones included.
  started numeric not null default 0,
  -- The end of a back-off.
  closed_until timestamp with time zone,
  -- When to look again at the jobs that wait there, even if no job ends.
  wake_at timestamp with time zone,
  -- This and the next two stand in for the limit's, unless null. Infinity is no bound.
  own_concurrency double precision,
  own_rate_limit double precision,
  own_rate_interval interval,
  -- The key itself, while it has settings of its own.
  own_key text,
  constraint gates_pkey PRIMARY KEY (gate),
  constraint gates_used_check CHECK (used >= 0::numeric)
);
CREATE INDEX gates_wake ON gates USING btree (wake_at) WHERE (wake_at IS NOT NULL);

-- The keys and path nodes that jobs hold. Only the jobs of one batch own a key together.
create table held_keys (
  key bigint not null,
  owners integer not null,
  sharers integer not null,
  -- No owner in the key's line has a lower turn, or ever will.
  floor bigint,
  constraint held_keys_pkey PRIMARY KEY (key),
  constraint held_keys_owners_check CHECK (owners >= 0),
  constraint held_keys_sharers_check CHECK (sharers >= 0)
);

-- Unfinished and failed jobs. A row is written again only if its job waits for a time or a job, reports progress, or meets trouble.
create table jobs (
  id bigint not null,
  composition bigint not null,
  -- Its place in key_lines, while it has one: a time in microseconds. Negative once it has run.
  turn bigint,
  -- Of the latest attempt that threw.
  token bigint,
  -- The end of its delay or back-off, or when one of its steps next wakes it.
  due_at timestamp with time zone,
  added_at timestamp with time zone not null default (now() + ahead()),
  failed_at timestamp with time zone,
  -- Attempts that threw.
  failures integer not null default 0,
  -- Leases that expired since an attempt last ended.
  lapses integer not null default 0,
  -- Leases that expired while it was the prime suspect.
  crashes integer not null default 0,
  max_crashes integer not null,
  payload_bytes integer not null,
  prime_suspect boolean not null default false,
  -- A call waits for its result.
  awaited boolean not null,
  hold_on_failure boolean not null,
  -- As it stands between the quotes of a JSON string, since text cannot hold every character. So are all names.
  name text not null,
  -- A JSON array: the lane, then the engines in order.
  route text not null,
  locality text,
  -- Hashes of the keys and paths that it needs to itself. That of a path is negative.
  owns bigint[],
  -- Hashes of the ancestors of its paths. Null only if it has no path.
  shares bigint[],
  -- The options that only JavaScript reads.
  details json,
  payload json,
  error json,
  priority double precision not null default 0,
  -- The job whose handler called it.
  parent bigint,
  -- It is already in finished, and stays until its handler has ended.
  cancelled boolean not null default false,
  -- How often it ran for the whole of its time as prime suspect.
  turns_outlived integer not null default 0,
  -- When its present wait began, if not when it was added.
  since timestamp with time zone,
  -- The time that it was given, if any.
  run_at timestamp with time zone,
  -- It gets the youngest composition when it is due.
  renumber boolean not null default false,
  has_dependants boolean not null default false,
  once uuid,
  -- It has never started, and its payload is in once_values.
  coalescing boolean not null default false,
  use_limits text[],
  -- In step with use_limits and use_amounts.
  use_gates bigint[],
  use_amounts double precision[],
  progress json,
  -- Of its unique or coalesce value, for the filter. Unlike once, it leaves out the name.
  value_hash bigint,
  -- For how many ms it stays in kept. Null leaves that to the process that ends it.
  keep double precision,
  -- In ms. Null once it is known to have started.
  wait_timeout double precision,
  -- When its wait_timeout ends. Null until it is due.
  start_by timestamp with time zone,
  -- The name of the job to add when it fails for good.
  on_failure text,
  -- Its latest attempts that threw, or lost their leases.
  history json[],
  -- It is coalescing, but takes no further payload.
  sealed boolean not null default false,
  -- For how long its process once stood still while it ran.
  stall interval,
  -- How many steps it had when it was last suspended. At least 1 if it has any.
  step_count integer not null default 0,
  -- It was suspended, and has not thrown since. So it has had its share of its rates.
  resuming boolean not null default false,
  constraint jobs_pkey PRIMARY KEY (id),
  constraint failed_jobs_wait_for_no_time CHECK (failed_at IS NULL OR due_at IS NULL),
  constraint only_keyed_jobs_have_turns CHECK (turn IS NULL OR owns IS NOT NULL)
);
CREATE INDEX jobs_children ON jobs USING btree (parent) WHERE (parent IS NOT NULL);
CREATE INDEX jobs_due ON jobs USING btree (due_at, id) WHERE (due_at IS NOT NULL);
CREATE INDEX jobs_due_by_name ON jobs USING btree (name, ((- priority)), due_at, id) WHERE (due_at IS NOT NULL);
CREATE INDEX jobs_failed ON jobs USING btree (((id + 0))) WHERE (failed_at IS NOT NULL);
CREATE INDEX jobs_start_by ON jobs USING btree (start_by) WHERE (start_by IS NOT NULL);
CREATE INDEX jobs_values ON jobs USING btree (value_hash, id) WHERE (value_hash IS NOT NULL);

-- The whole of each finished job that has a keep. It is in finished too, for at least as long.
create table kept (
  id bigint not null,
  composition bigint not null,
  value_hash bigint,
  priority double precision not null,
  keep double precision not null,
  added_at timestamp with time zone not null,
  -- Of the attempt that succeeded, as is worker. Earlier ones are in history.
  started_at timestamp with time zone,
  ended_at timestamp with time zone not null,
  expires_at timestamp with time zone not null,
  failures integer not null,
  crashes integer not null,
  discarded boolean not null,
  name text not null,
  route text not null,
  locality text,
  on_failure text,
  worker text,
  owns bigint[],
  shares bigint[],
  use_gates bigint[],
  details json,
  payload json,
  progress json,
  result json,
  error json,
  history json[],
  constraint kept_pkey PRIMARY KEY (id)
);
CREATE INDEX kept_compositions ON kept USING btree (composition, id);
CREATE INDEX kept_expiry ON kept USING btree (expires_at);
CREATE INDEX kept_first_keys ON kept USING btree ((owns[1]), id) WHERE (owns IS NOT NULL);
CREATE INDEX kept_other_keys ON kept USING gin ((owns[2:])) WHERE (cardinality(owns) > 1);
CREATE INDEX kept_values ON kept USING btree (value_hash, id) WHERE (value_hash IS NOT NULL);

-- One row for each key and path node of each job that is in line for them, or holds them.
create table key_lines (
  key bigint not null,
  turn bigint not null,
  job bigint not null,
  exclusive boolean not null,
  -- Its job was added together with an earlier one on its first key, and so was given no row in lines.
  trails boolean not null default false,
  constraint key_lines_pkey PRIMARY KEY (key, exclusive, turn, job)
);

-- One row for each claim, for as long as any of its jobs has no outcome.
create table leases (
  claim bigint not null,
  -- Which of its worker's exchanges made it.
  round bigint not null,
  claimed_at timestamp with time zone not null,
  due_at timestamp with time zone not null,
  -- Added to each renewal, as the process runs a job that is known to block it.
  grace interval not null default '00:00:00'::interval,
  -- Its worker stopped without waiting for it, so its end is no crash.
  abandoned boolean not null default false,
  -- Every slot of its worker waits in queue.call for a job that needs one of them.
  stuck boolean not null default false,
  worker text not null,
  -- Those that have no outcome, in order.
  jobs bigint[] not null,
  constraint leases_pkey PRIMARY KEY (claim),
  constraint leases_jobs_check CHECK (cardinality(jobs) > 0)
);
CREATE INDEX leases_due ON leases USING btree (due_at);

-- What setLimit has set. A null is no bound.
create table limits (
  name text not null,
  concurrency double precision,
  rate_limit double precision,
  rate_interval interval,
  -- One of its keys has been given a concurrency of its own.
  bounds_a_key boolean not null default false,
  constraint limits_pkey PRIMARY KEY (name)
);

-- One row for each job that waits only for a worker, or for room in a limit.
create table lines (
  -- 0 for a job that is ready. Otherwise the gate that it waits at, or all of its gates combined.
  line bigint not null,
  -- Its priority negated, so that the index reads in one direction.
  rank double precision not null,
  composition bigint not null,
  job bigint not null,
  -- The first of its keys, while it does not hold them.
  wants_key bigint,
  bytes integer not null,
  -- How often a claim has sent it to wait at a gate.
  setbacks integer not null,
  keyed boolean not null,
  prefetchable boolean not null,
  batchable boolean not null,
  coalescing boolean not null,
  resuming boolean not null default false,
  name text not null,
  route text not null,
  locality text,
  use_gates bigint[],
  -- Null if each is 1.
  use_amounts double precision[],
  constraint lines_pkey PRIMARY KEY (line, name, route, rank, composition, job),
  constraint only_limited_jobs_wait_at_gates CHECK (line = 0 OR use_gates IS NOT NULL AND wants_key IS NULL)
);
CREATE INDEX lines_at_gates ON lines USING btree (line, rank, composition, job) WHERE (line <> 0);
CREATE INDEX lines_local ON lines USING btree (locality, name, route, rank, composition, job) WHERE ((line = 0) AND (locality IS NOT NULL));

-- What is yet to be added to tallies. Workers only append here, so none waits for another.
create table new_tallies (
  minute timestamp with time zone not null,
  name text not null,
  succeeded bigint not null,
  failed bigint not null
);

-- Jobs for a worker to look at: needed by others, unblocked on their keys, or sent an event.
create table notes (
  kind text not null,
  number bigint not null generated always as identity,
  jobs bigint[] not null,
  constraint notes_pkey PRIMARY KEY (kind, number),
  constraint notes_kind_check CHECK (kind = ANY (ARRAY['needed'::text, 'unblocked'::text, 'sent'::text]))
);

-- The values of unique and coalesce that are taken. An add locks these, and never a job's row.
create table once_values (
  once uuid not null,
  job bigint not null,
  awaited boolean not null,
  payload json,
  -- False once another job has the value.
  open boolean not null default true,
  constraint once_values_pkey PRIMARY KEY (once, job)
);
CREATE UNIQUE INDEX once_values_open ON once_values USING btree (once) WHERE open;

-- The names that no worker may start.
create table paused (
  name text not null,
  constraint paused_pkey PRIMARY KEY (name)
);

-- Room that a gate keeps for the first job of a name and route that its worker had to pass over.
create table reservations (
  gate bigint not null,
  job bigint not null,
  rank double precision not null,
  composition bigint not null,
  amount double precision not null,
  lasts interval not null,
  -- Set when it first keeps room from another job.
  lapses_at timestamp with time zone,
  name text not null,
  route text not null,
  constraint reservations_pkey PRIMARY KEY (gate, name, route)
);

-- Jobs to add by the clock.
create table schedules (
  id text not null,
  cron text not null,
  time_zone text not null,
  job json not null,
  due_at timestamp with time zone not null,
  constraint schedules_pkey PRIMARY KEY (id)
);
CREATE INDEX schedules_due ON schedules USING btree (due_at);

-- The revision of the installed functions, and the retention and keep that were last given to open, in ms.
create table settings (
  one_row boolean not null default true,
  revision integer not null,
  retention double precision,
  keep double precision,
  constraint settings_pkey PRIMARY KEY (one_row),
  constraint settings_one_row_check CHECK (one_row)
);

-- What handlers have done, and what they wait for. The rows of a job go with its row in finished.
create table steps (
  job bigint not null,
  -- The job that a call has added.
  child bigint,
  started_at timestamp with time zone not null,
  -- When it ended. For a wait, when it will if nothing else happens.
  ends_at timestamp with time zone not null,
  -- Its place in the order in which its handler is told. Null while a wait is open.
  number integer,
  -- Of its result.
  bytes integer not null default 0,
  -- A call that has failed, and is made again when the handler next asks for it.
  forgotten boolean not null default false,
  kind text not null,
  name text not null,
  event text,
  result json,
  -- An open wait has the error of its timeout here.
  error json,
  constraint steps_pkey PRIMARY KEY (job, name),
  constraint only_waits_are_open CHECK (number IS NOT NULL OR kind <> 'step'::text),
  constraint steps_kind_check CHECK (kind = ANY (ARRAY['step'::text, 'sleep'::text, 'event'::text, 'call'::text]))
);
CREATE INDEX steps_calls ON steps USING btree (child) WHERE ((number IS NULL) AND (child IS NOT NULL));
CREATE INDEX steps_open ON steps USING btree (job, kind, ends_at) WHERE (number IS NULL);

-- How many jobs ended in each minute of the last day.
create table tallies (
  minute timestamp with time zone not null,
  name text not null,
  succeeded bigint not null,
  failed bigint not null,
  constraint tallies_pkey PRIMARY KEY (minute, name)
);

-- The workers that have run in the last day. Each writes its row three times in a lease.
create table workers (
  id text not null,
  host text not null,
  pid integer not null,
  names text[] not null,
  concurrency double precision not null,
  lease double precision not null,
  started_at timestamp with time zone not null,
  heard_at timestamp with time zone not null,
  stopped boolean not null,
  constraint workers_pkey PRIMARY KEY (id)
);
