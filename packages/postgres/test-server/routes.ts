export const { DATABASE_URL, PGBOUNCER_URL, POSTGRES_CTL, POSTGRES_CERTIFICATE } = process.env;

export const ROUTES = [
  ["directly", DATABASE_URL],
  ["through PgBouncer", PGBOUNCER_URL],
];
