import { describe } from "vitest";
import { adding } from "./adding.js";
import { calling } from "./calling.js";
import { cancelling } from "./cancelling.js";
import { children } from "./children.js";
import { claiming } from "./claiming.js";
import { commanding } from "./commanding.js";
import { crashing } from "./crashing.js";
import { explaining } from "./explaining.js";
import { failing } from "./failing.js";
import { inspecting } from "./inspecting.js";
import { leasing } from "./leasing.js";
import { migrating } from "./migrating.js";
import { ordering } from "./ordering.js";
import { retryingMany } from "./retrying-many.js";
import { schema } from "./schema.js";
import { stopping } from "./stopping.js";

/** Declares every test that must pass on any database. `source` is `{ url }` or `{ directory }`. */
export function suite(source) {
  for (const topic of [
    adding,
    claiming,
    ordering,
    failing,
    leasing,
    crashing,
    stopping,
    cancelling,
    calling,
    children,
    schema,
    migrating,
    inspecting,
    explaining,
    retryingMany,
    commanding,
  ]) {
    describe(topic.name, () => topic(source));
  }
}
