import type { PostgresQueue } from "@dispatchq/postgres";
import type { Child } from "hono/jsx";
import type { Fields } from "./fields.js";
import type { Reads } from "./reading/reads.js";

/** What a page or a form is given to answer one request. */
export interface Visit {
  queue: PostgresQueue;
  reads: Reads;
  query: Fields;
}

export interface Page {
  title: string;
  /** Beside the title. */
  badge?: Child;
  actions?: Child;
  body: Child;
}
