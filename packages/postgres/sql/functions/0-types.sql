-- The values that functions pass to each other. This file is installed first.

-- What a worker asks for in one exchange. src/worker/protocol.ts describes the fields.
create type demand as (
  worker text, round bigint, term float8, names text[], lane text, engines text[], batches jsonb,
  slots integer, wanted integer, quick text[], needs bigint[], prefer text, preferred integer, rounds jsonb,
  dig integer, resume jsonb, reserve float8, waits boolean
);

-- A job's columns for its `uses`.
create type job_uses as (limits text[], gates bigint[], amounts float8[]);

-- What a row of a claim stands for, if it is not simply a job that may start.
create type candidate_role as enum (
  'sentinel',    -- the first job that a read left in its line. It shows what the rest wait for, and never starts
  'horizon',     -- where the read of the ready jobs stopped. To start a later job would pass over unread ones
  'reservation', -- room that is kept for a job
  'follower'     -- a job that may start only in the batch of the one before it on its keys
);

-- A job that a claim looks at: four fields of its own, then a row of lines.
create type candidate as (
  -- This and line are null for a job that has no row in lines, as it has only just got its keys.
  place tid,
  -- Whether the claiming worker can run it.
  ours boolean,
  role candidate_role,
  -- Of a follower, the first job on its keys.
  leader bigint,
  line bigint, rank float8, composition bigint, job bigint, wants_key bigint, bytes integer, setbacks integer,
  keyed boolean, prefetchable boolean, batchable boolean, coalescing boolean, resuming boolean,
  name text collate "C", route text collate "C", locality text collate "C", use_gates bigint[], use_amounts float8[]
);

-- The jobs of one name and route in one line: the most of them that a claim could use, and where to read from.
create type source as (
  line bigint, name text collate "C", route text collate "C", ours boolean, most integer,
  rank float8, composition bigint, job bigint
);

-- A job that stops waiting or running. The next claim gives back what it had, and wakes those that it held up.
create type departure as (
  job bigint,
  -- Null if it keeps its places in the lines of its keys.
  turn bigint,
  held_keys boolean,
  held_room boolean,
  -- It is known to have been in no batch.
  alone boolean,
  owns bigint[], shares bigint[], use_gates bigint[], use_amounts float8[],
  -- Left out if it held some room at each, as its gates then have rows that name their limits.
  use_limits text[] collate "C"
);

-- A gate as a claim finds it: whether any departure uses it, and what those give back. The rest is as in room_of.
create type gate_room as (
  gate bigint, limit_name text collate "C", departed boolean, returned numeric,
  room float8, most float8, unrated_room float8, unrated_most float8, rated boolean, closed boolean
);

-- What a claim has decided. The first two are in step with its candidates.
create type decision as (
  -- Whether each starts. Null for one that was put off.
  starts boolean[],
  -- The gate that has no room for each, or 0. With nulls, each subscript would count its way through the array.
  lacks bigint[],
  -- The ids of those that start, in order, and their rows in lines.
  jobs bigint[],
  places tid[],
  -- How much they use at each of the claim's gates, or null where none starts.
  charges numeric[],
  -- How much of that counts against no rate.
  unrated numeric[],
  -- How many more jobs the worker could have taken, had there been any.
  spare integer,
  -- For each job that starts in a lent slot, who lends it.
  loans jsonb
);
