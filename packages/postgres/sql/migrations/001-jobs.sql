-- Every file here runs with the queue's schema as its search path, so none of them names the schema.

-- One row for each migration that has run.
create table dispatchq_migrations (
  version integer primary key,
  applied_at timestamptz not null default now()
);

-- Numbers jobs and compositions. It is not cached, so a later draw is higher on every connection.
create sequence ids maxvalue 9007199254740991;
-- An automatic composition is a draw from ids plus this lead, which keeps it above the numbers that callers chose.
-- Never drawn from: it is a sequence because a change to one is seen at once and makes no transaction wait.
create sequence composition_lead minvalue 0 start 0;
-- Numbers claims, for fencing.
create sequence tokens maxvalue 9007199254740991;
-- Numbers places in line for keys and paths.
create sequence turns;

create type job_state as enum (
  'new',     -- has keys or paths, and is not yet in line for them
  'blocked', -- in line behind a conflicting job
  'ready',   -- may be claimed
  'running', -- leased to a worker until due_at
  'delayed', -- backing off until due_at
  'failed'   -- kept until it is retried or discarded
);

-- Unfinished and failed jobs. Names are stored as they stand between the quotes of a JSON string, since text
-- cannot hold every character.
create table jobs (
  -- A claim adds a second entry for each job, which should fit its page.
  id bigint primary key with (fillfactor = 45),
  composition bigint not null,
  -- Set exactly while the job has rows in holds.
  turn bigint,
  -- Of the latest claim. Cleared when that claim's lease expires.
  token bigint,
  -- Which of its worker's exchanges claimed the job.
  round bigint,
  due_at timestamptz,
  added_at timestamptz not null default now(),
  failed_at timestamptz,
  state job_state not null,
  -- Attempts that threw.
  failures integer not null default 0,
  -- Leases that expired since an attempt last ended, whoever was to blame.
  lapses integer not null default 0,
  -- Leases that expired while the job ran alone in its process.
  crashes integer not null default 0,
  max_crashes integer not null,
  payload_bytes integer not null,
  alone boolean not null default false,
  -- A call waits for the result.
  awaited boolean not null,
  hold_on_failure boolean not null,
  name text collate "C" not null,
  -- A JSON array: the lane, then the engines in order.
  route text collate "C" not null,
  locality text collate "C",
  -- Set exactly while the job is running.
  worker text,
  -- Hashes of the keys and paths that it needs to itself, and of the ancestors of those paths. A path's hash is
  -- negative, and shares is null only if it has no path.
  owns bigint[],
  shares bigint[],
  -- The options that only JavaScript reads: key, path and retry.
  details json,
  payload json,
  error json
) with (autovacuum_vacuum_scale_factor = 0.02, vacuum_truncate = false);

-- A queue swings between empty and huge faster than statistics follow. So each query is written to fit exactly
-- one index, and the expressions below keep a second index from looking as good.
create index jobs_ready on jobs (name, route, composition, id) where state = 'ready';
create index jobs_local on jobs (name, route, (case when state = 'ready' then locality end), composition, id)
  where (case when state = 'ready' then locality end) is not null;
create index jobs_new on jobs ((id + 0)) where state = 'new';
create index jobs_failed on jobs ((id + 0)) where state = 'failed';
create index jobs_due on jobs (due_at) where state in ('running', 'delayed');

-- Each key and path node is a first-come readers-writer lock, and these rows are its line. A job may run once
-- no earlier row conflicts with any of its own.
create table holds (
  resource bigint not null,
  turn bigint not null,
  job bigint not null,
  exclusive boolean not null,
  primary key (resource, exclusive, turn)
) with (autovacuum_vacuum_scale_factor = 0.02, vacuum_truncate = false);

-- Where to go on waking the sharers of a resource, when there were too many for one transaction.
create table thaws (
  resource bigint not null,
  turn bigint not null
);

-- Succeeded and discarded jobs, without their payloads. Jobs of one name that were recorded together share a row,
-- so that keeping and removing them costs next to nothing. A job with a result or an error has a row to itself.
create table finished (
  -- From the lowest of ids to the highest.
  span int8range not null,
  ids bigint[] not null,
  tokens bigint[] not null,
  expires_at timestamptz not null,
  discarded boolean not null,
  name text collate "C" not null,
  result json,
  error json
) with (autovacuum_vacuum_scale_factor = 0.05, toast_tuple_target = 8160);

-- Not worth the time it takes to compress them.
alter table finished alter ids set storage external, alter tokens set storage external;

create index finished_span on finished using gist (span);
create index finished_expiry on finished (expires_at);
