import pg from "pg";
import { FUNCTIONS, MIGRATIONS } from "./sql.generated.js";

/** The number of the last file in `sql/migrations`. */
export const SCHEMA_VERSION = MIGRATIONS.length;

/**
 * Numbers the text of `sql/functions`. Raise it with any change there: a schema that has a lower one gets all the
 * functions afresh. A change that older code cannot live with needs a migration too, to raise `oldest_code()`.
 */
export const REVISION = 1;

/** The first version that records a revision. */
export const FIRST_REVISED = 4;

/** While a migration waits for a table, everyone else waits behind it. So it gives up after this many ms. */
const LOCK_TIMEOUT = 300;

/** The routines and types of the schema, as the commands that drop them name them. Routines come first. */
const OBJECTS = `select 'routine ' || oid::regprocedure as object, obj_description(oid, 'pg_proc') as mark
      from pg_proc where pronamespace = namespace and proname <> 'add_job'
      union all
      select 'type ' || oid::regtype, obj_description(oid, 'pg_type')
      from pg_type where typnamespace = namespace and typtype in ('c', 'e')`;

/**
 * One SQL statement that creates a schema, or brings it up to date from any earlier version or revision. It changes
 * nothing if it fails or has nothing to do, and leaves the settings of a surrounding transaction as it found them.
 *
 * What it installs, it marks with a comment, and drops the next time. `add_job` is replaced in place instead, as users
 * may have granted rights on it, or built on it.
 */
export function migrationScript(schema: string): string {
  const name = pg.escapeLiteral(schema);
  const steps = MIGRATIONS.map(
    (migration, index) => `
  if installed < ${index + 1} then
    execute ${dollarQuoted("migration", migration)};
    insert into dispatchq_migrations (version) values (${index + 1});
  end if;
`,
  );
  const body = `declare
  schema_name constant text := ${name};
  installed integer := 0;
  revised integer := 0;
  namespace oid;
  tables text;
  others text[];
  each_one text;
  saved jsonb := (
    select jsonb_object_agg(name, current_setting(name))
    from unnest('{search_path, check_function_bodies, maintenance_work_mem, work_mem, lock_timeout, client_min_messages}'::text[]) name
  );
begin
  perform pg_advisory_xact_lock(hashtextextended('dispatchq ' || schema_name, 0));
  if exists (select from pg_tables where schemaname = schema_name and tablename = 'dispatchq_migrations') then
    execute format('select max(version) from %I.dispatchq_migrations', schema_name) into installed;
  end if;
  if installed >= ${FIRST_REVISED} then
    execute format('select revision from %I.settings', schema_name) into revised;
  end if;
  if (installed, revised) >= (${SCHEMA_VERSION}, ${REVISION}) then
    return;
  end if;

  -- "if not exists" would demand the right to create schemas even of a role that was given one.
  if not exists (select from pg_namespace where nspname = schema_name) then
    execute format('create schema %I', schema_name);
  end if;
  namespace := quote_ident(schema_name)::regnamespace;
  perform set_config('search_path', quote_ident(schema_name) || ', pg_temp', true);
  set local client_min_messages = warning;
  set local check_function_bodies = off;
  set local maintenance_work_mem = '256MB';
  set local work_mem = '128MB';
  if installed > 0 then
    tables := (
      select string_agg(oid::regclass::text, ', ' order by relname <> 'jobs', oid) from pg_class
      where relnamespace = namespace and relkind = 'r' and relname <> 'dispatchq_migrations'
    );
    -- An autovacuum makes way only for someone who has waited a second, so its lock, which stops no job, comes first.
    set local lock_timeout = '30s';
    execute format('lock %s in share update exclusive mode', tables);
    set local lock_timeout = ${LOCK_TIMEOUT};
    lock jobs;
  end if;

  for each_one in select object from (${OBJECTS}) found where mark = 'dispatchq' order by object loop
    execute format('drop %s cascade', regexp_replace(each_one, ' ', ' if exists '));
  end loop;
${steps.join("")}
  others := array(select object from (${OBJECTS}) found);
  execute ${dollarQuoted("functions", FUNCTIONS.join("\n"))};
  for each_one in select object from (${OBJECTS}) found where object <> all(others) loop
    execute format('comment on %s is %L', each_one, 'dispatchq');
  end loop;
  update settings set revision = ${REVISION};
  perform set_config(key, value, true) from jsonb_each_text(saved);
end
`;
  return `do ${dollarQuoted("dispatchq", body)};`;
}

/** The tag is lengthened until the text, which may hold a schema's name, cannot end the quote. */
function dollarQuoted(tag: string, text: string): string {
  return text.includes(`$${tag}$`) ? dollarQuoted(`${tag}_`, text) : `$${tag}$\n${text}$${tag}$`;
}
