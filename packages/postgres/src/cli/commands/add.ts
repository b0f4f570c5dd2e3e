import { LANES } from "@dispatchq/core";
import { command } from "../command.js";
import { many, one, toggle } from "../flags.js";
import { readPayload } from "../payload.js";
import { choice, date, number, span, text, whole } from "../readers.js";
import { usesFlag } from "../selection.js";

export const add = command({
  summary: "add a job, and print its id; a PAYLOAD is JSON, and - reads it from stdin",
  operands: ["NAME", "[PAYLOAD]"],
  flags: {
    key: many("KEY", text, "run it in order with the other jobs of this key"),
    path: many("PATH", text, "run it in order with the jobs at, above and under this path"),
    delay: one("TIME", span, "run it no sooner than so long from now"),
    "run-at": one("DATE", date, "run it no sooner than then"),
    after: many("ID", whole, "run it once that job has succeeded"),
    unique: one("VALUE", text, "add nothing while a job of this name and value exists"),
    coalesce: one("VALUE", text, "give the payload to a job of this name and value that has not started"),
    reschedule: toggle("give that job this one's time too"),
    uses: usesFlag("count it against a limit"),
    priority: one("N", number, "higher goes first; by default, 0"),
    composition: one("N", number, "its composition; by default, a new one"),
    lane: one("LANE", choice(LANES), "io or compute"),
    engine: many("NAME", text, "an engine that can run it"),
    attempts: one("N", whole, "how often to try it; by default, once"),
    timeout: one("TIME", span, "the longest that an attempt may take"),
    "wait-timeout": one("TIME", span, "fail it if it has not started so long after it is due"),
    "hold-on-failure": toggle("keep its keys and paths if it fails"),
    "on-failure": one("NAME", text, "add a job of this name if it fails"),
    keep: one("TIME", span, "keep the whole job for so long once it has finished"),
  },
  async run({ operands: [name, json], flags, connection }) {
    const {
      engine: engines,
      attempts,
      "hold-on-failure": holdOnFailure,
      "run-at": runAt,
      "wait-timeout": waitTimeout,
      "on-failure": onFailure,
      key,
      path,
      ...options
    } = flags;
    const payload = json === undefined ? undefined : await readPayload(json);
    const queue = await connection.queue();
    const id = await queue.add(name, payload, {
      ...options,
      key: unwrapped(key),
      path: unwrapped(path),
      engines,
      runAt,
      waitTimeout,
      onFailure,
      retry: attempts === undefined ? undefined : { attempts },
      holdOnFailure,
    });
    return { json: { id }, lines: [String(id)] };
  },
});

/** A handler reads `job.key` as it was given. */
function unwrapped(values: string[] | undefined): string | string[] | undefined {
  return values?.length === 1 ? values[0] : values;
}
