export const { DATABASE_URL, PGBOUNCER_URL, POSTGRES_CTL } = process.env;

export const ROUTES = [
  ["directly", DATABASE_URL],
  ["through PgBouncer", PGBOUNCER_URL],
];
