export { type Dashboard, type DashboardOptions, dashboard } from "./dashboard.js";
export type { Access, Authorize } from "./http/guard.js";
