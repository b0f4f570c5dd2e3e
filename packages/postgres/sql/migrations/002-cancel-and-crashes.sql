-- The lowest schema version whose code may use this schema. A migration that older code can live with leaves it
-- alone, so that neither a rolling deploy nor a rollback is refused.
create function oldest_code() returns integer language sql immutable as 'select 2';

drop function if exists
  add_jobs(json), admit(), blockers(bigint, bigint[], bigint[]), claim(jsonb, integer, integer, text),
  channel(), describe_finished(bigint), discard_job(jsonb), exchange(jsonb), fail(jsonb, text), get_job(jsonb),
  give_up(bigint[], text), hand_back(bigint[], bigint[]), hand_back_unheard(text, bigint, bigint), has_arrivals(),
  list_failed(jsonb), next_due(), purge(), record_successes(jsonb), release_holds(holds[], boolean), renew(jsonb, jsonb),
  retry(jsonb), set_alone(jsonb), succeed(jsonb, jsonb), suitable_routes(text[], text, text), sweep(text), thaw(),
  unrecorded(jsonb);

-- A column with a constant default is added without touching a row.
alter table jobs
  add priority float8 not null default 0,
  -- Its place among the new jobs, if it became one after it was added. A draw from ids.
  add arrival bigint,
  -- The job whose handler waits for this one.
  add parent bigint,
  -- It is already in finished, and stays here only to keep its holds until its handler has ended.
  add cancelled boolean not null default false,
  -- Its worker stopped without waiting for it, so the end of its lease is no crash.
  add abandoned boolean not null default false,
  -- How often it ran for the whole of its turn as prime suspect.
  add turns_outlived integer not null default 0;

-- If its lease expires, that counts as its crash.
alter table jobs rename alone to prime_suspect;

drop index jobs_ready, jobs_local, jobs_new;
create index jobs_ready on jobs (name, route, (-priority), composition, id) where state = 'ready';
create index jobs_local on jobs (name, route, (case when state = 'ready' then locality end), (-priority), composition, id)
  where (case when state = 'ready' then locality end) is not null;
create index jobs_new on jobs ((coalesce(arrival, id))) where state = 'new';
create index jobs_children on jobs (parent) where parent is not null;

-- Where the ready jobs of one name and route begin in jobs_ready, and how many of them a claim may read.
-- A rank is a priority negated, so that the index reads in one direction.
create type route_head as (
  name text collate "C", route text collate "C", rank float8, composition bigint, quota integer
);

-- A published table refuses deletes unless it has a replica identity. No job is in two spans.
drop index finished_expiry;
alter table finished add primary key (expires_at, span);
alter table thaws rename to pending_wakes;
alter table pending_wakes replica identity full;
