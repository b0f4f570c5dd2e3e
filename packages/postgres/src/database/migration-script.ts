import pg from "pg";
import { MIGRATIONS, OPERATIONS } from "./sql.generated.js";

/** While a migration waits for a table, everyone else waits behind it. So it gives up after this many ms. */
const LOCK_TIMEOUT = 300;

/**
 * One SQL statement that creates a schema, or brings it up to date from any earlier version. It changes nothing if it
 * fails or has nothing to do, and leaves the settings of a surrounding transaction as it found them.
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
  settings jsonb := (
    select jsonb_object_agg(name, current_setting(name))
    from unnest('{search_path, check_function_bodies, maintenance_work_mem, lock_timeout, client_min_messages}'::text[]) name
  );
begin
  perform pg_advisory_xact_lock(hashtextextended('dispatchq ' || schema_name, 0));
  if exists (select from pg_tables where schemaname = schema_name and tablename = 'dispatchq_migrations') then
    execute format('select max(version) from %I.dispatchq_migrations', schema_name) into installed;
  end if;
  if installed >= ${MIGRATIONS.length} then
    return;
  end if;

  -- "if not exists" would demand the right to create schemas even of a role that was given one.
  if not exists (select from pg_namespace where nspname = schema_name) then
    execute format('create schema %I', schema_name);
  end if;
  perform set_config('search_path', quote_ident(schema_name) || ', pg_temp', true);
  set local client_min_messages = warning;
  set local check_function_bodies = off;
  set local maintenance_work_mem = '256MB';
  if installed > 0 then
    -- An autovacuum makes way only for someone who has waited a second, so its lock, which stops no job, comes first.
    set local lock_timeout = '30s';
    lock jobs, holds, finished in share update exclusive mode;
    set local lock_timeout = ${LOCK_TIMEOUT};
    lock jobs, holds, finished;
  end if;
${steps.join("")}
  execute ${dollarQuoted("operations", OPERATIONS.join("\n"))};
  perform set_config(key, value, true) from jsonb_each_text(settings);
end
`;
  return `do ${dollarQuoted("dispatchq", body)};`;
}

/** The tag is lengthened until the text, which may hold a schema's name, cannot end the quote. */
function dollarQuoted(tag: string, text: string): string {
  return text.includes(`$${tag}$`) ? dollarQuoted(`${tag}_`, text) : `$${tag}$\n${text}$${tag}$`;
}
