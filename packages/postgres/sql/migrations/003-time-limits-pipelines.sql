create or replace function oldest_code() returns integer language sql immutable as 'select 3';

drop function if exists
  claim(route_head[], jsonb), claim_needed(jsonb), find_chores(), join_lines(bigint[]), lease_jobs(tid[], jsonb),
  list_failed(jsonb), public_state(job_state), record_outcomes(jsonb), release_holds(holds[], boolean), succeed(jsonb, jsonb),
  takeable(tid[], integer, jsonb), unblock(holds[], boolean), may_prefetch(text, bigint, text[]);

-- Waits for its time or for other jobs, and is in no line yet.
alter type job_state add value 'waiting' before 'new';
-- Has its keys and paths, and waits for room in a limit. The transaction that adds a value cannot name it, so
-- jobs_lines finds this one by its place.
alter type job_state add value 'limited' after 'ready';

alter table jobs
  -- When it was claimed, or its present wait began, if that was not when it was added.
  add since timestamptz,
  -- Set until the time that it was added for has come.
  add run_at timestamptz,
  -- It then gets the youngest composition.
  add renumber boolean not null default false,
  -- Its end must be noted in pending_checks.
  add has_dependants boolean not null default false,
  -- Its row in once_values, if it has one.
  add once uuid,
  -- It has never started, and its payload is in that row.
  add coalescing boolean not null default false,
  -- Three arrays in step, for its `uses`: each limit, its key as in limit_keys, and the amount.
  add use_limits text[] collate "C",
  add use_keys bigint[],
  add use_amounts float8[],
  -- A hash of its name, route and use_keys. The jobs of a line wait for the same things, so only its front is looked at.
  add line bigint,
  -- The limit key that had no room for this job when it was at the front of its line.
  add lacks bigint,
  add progress json;

-- A job with keys has three entries in its life, which should fit their page.
alter index jobs_pkey set (fillfactor = 30);
-- Leases end too soon for merging their entries to pay.
alter index jobs_due set (deduplicate_items = off);

-- Jobs that were recorded together share a row even if their names differ. It then has names, in step with ids.
alter table finished alter name drop not null, add names text[] collate "C";

create index jobs_timed on jobs (run_at, id) where run_at is not null;
create index jobs_lines on jobs (line, (-priority), composition, id)
  where line is not null and state >= 'ready' and state < 'running';
create index jobs_lacking on jobs (lacks, (-priority), composition, id) where lacks is not null;

-- The values of `unique` and `coalesce` that are taken. An add writes these and never a job's row, so a caller's open
-- transaction holds no lock that a worker waits for.
create table once_values (
  -- A hash of the option, the job's name and the value.
  once uuid primary key,
  job bigint not null,
  -- Set when the job has succeeded.
  expires_at timestamptz,
  awaited boolean not null,
  payload json
) with (autovacuum_vacuum_scale_factor = 0.05);
create index once_values_expiry on once_values (expires_at) where expires_at is not null;

-- What each waiting job still comes after.
create table dependencies (
  needs bigint not null,
  job bigint not null,
  primary key (needs, job)
) with (autovacuum_vacuum_scale_factor = 0.05);
-- The expressions keep the planner from taking either index for the other.
create index dependencies_job on dependencies ((job + 0), (needs + 0));

-- What a worker should look at, left by a transaction that may not take lock_holds().
create table pending_checks (
  -- 'jobs': others come after these, which may have ended. 'lines': the fronts of these may have changed.
  kind text collate "C" not null,
  number bigint not null default nextval('turns'),
  subjects bigint[] not null,
  primary key (kind, number)
) with (autovacuum_vacuum_scale_factor = 0.02, vacuum_truncate = false);

create table paused (
  name text collate "C" primary key
);

-- A null is no bound.
create table limits (
  name text collate "C" primary key,
  concurrency float8,
  rate_limit float8,
  rate_interval interval
);

-- The keys of limits that are in use. Whoever changes this table or the next has lock_holds().
create table limit_keys (
  -- A hash of the limit's name and the key.
  key bigint primary key,
  limit_name text collate "C" not null,
  -- By the jobs that are running.
  used numeric not null default 0,
  -- The total of all its rows in limit_starts, removed ones included.
  started numeric not null default 0,
  -- The end of a back-off.
  closed_until timestamptz,
  -- When to look again at the jobs that lack it, even if no job ends.
  wake_at timestamptz
) with (fillfactor = 50, autovacuum_vacuum_scale_factor = 0.02, vacuum_truncate = false);
create index limit_keys_wake on limit_keys (wake_at) where wake_at is not null;

-- One row for each claim on a key with a rate. What has started since a row is the key's total, less started_before.
create table limit_starts (
  key bigint not null,
  started_at timestamptz not null,
  started_before numeric not null,
  primary key (key, started_at, started_before)
) with (autovacuum_vacuum_scale_factor = 0.05);

-- Jobs to add by the clock. A process works out the ticks, as SQL knows no cron.
create table schedules (
  id text collate "C" primary key,
  cron text not null,
  time_zone text not null,
  -- One element of the batch of add_jobs.
  job json not null,
  due_at timestamptz not null
);
create index schedules_due on schedules (due_at);

-- What a claim, or one step of it, has done.
create type leased as (
  -- The jobs as JSON objects, with commas between.
  claimed text,
  ids bigint[],
  -- The lines and limit keys that it changed.
  lines bigint[],
  keys bigint[],
  -- There may be more to claim at once, even if it took fewer jobs than it asked for.
  again boolean
);

-- The columns of a job that say which limits it uses.
create type job_uses as (limits text[], keys bigint[], amounts float8[], line bigint);

-- A job in jobs_lines.
create type line_job as (
  place tid, state job_state, rank float8, composition bigint, id bigint, lacks bigint,
  use_limits text[] collate "C", use_keys bigint[], use_amounts float8[]
);
