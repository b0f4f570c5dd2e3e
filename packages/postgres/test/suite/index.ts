import { describe } from "vitest";
import { adding } from "./adding.js";
import { calling } from "./calling.js";
import { cancelling } from "./cancelling.js";
import { children } from "./children.js";
import { claiming } from "./claiming.js";
import { crashing } from "./crashing.js";
import { failing } from "./failing.js";
import { leasing } from "./leasing.js";
import { ordering } from "./ordering.js";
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
  ]) {
    describe(topic.name, () => topic(source));
  }
}
