import { describe } from "vitest";
import { adding } from "./adding.js";
import { addingInSql } from "./adding-in-sql.js";
import { batching } from "./batching.js";
import { calling } from "./calling.js";
import { cancelling } from "./cancelling.js";
import { children } from "./children.js";
import { claiming } from "./claiming.js";
import { commanding } from "./commanding.js";
import { counting } from "./counting.js";
import { crashing } from "./crashing.js";
import { deduplicating } from "./deduplicating.js";
import { depending } from "./depending.js";
import { draining } from "./draining.js";
import { explaining } from "./explaining.js";
import { failing } from "./failing.js";
import { inspecting } from "./inspecting.js";
import { leasing } from "./leasing.js";
import { limiting } from "./limiting.js";
import { meeting } from "./meeting.js";
import { migrating } from "./migrating.js";
import { modelling } from "./modelling.js";
import { moving } from "./moving.js";
import { observing } from "./observing.js";
import { ordering } from "./ordering.js";
import { remembering } from "./remembering.js";
import { retrying } from "./retrying.js";
import { retryingMany } from "./retrying-many.js";
import { scheduling } from "./scheduling.js";
import { schema } from "./schema.js";
import { sharing } from "./sharing.js";
import { stepping } from "./stepping.js";
import { stopping } from "./stopping.js";
import { suspending } from "./suspending.js";
import { timing } from "./timing.js";

/** Declares every test that must pass on any database. `source` is `{ url }` or `{ directory }`. */
export function suite(source) {
  for (const topic of [
    adding,
    addingInSql,
    claiming,
    ordering,
    failing,
    leasing,
    crashing,
    stopping,
    cancelling,
    calling,
    children,
    timing,
    scheduling,
    deduplicating,
    depending,
    sharing,
    limiting,
    batching,
    retrying,
    moving,
    remembering,
    draining,
    stepping,
    suspending,
    meeting,
    modelling,
    observing,
    schema,
    migrating,
    inspecting,
    counting,
    explaining,
    retryingMany,
    commanding,
  ]) {
    describe(topic.name, () => topic(source));
  }
}
